/** Reads a level, or a campaign of them, and finds every fault short of compiling the patterns. */
import * as v from "valibot";
import { readerOf, type Scenario, SourceError } from "../../../../api/game.ts";
import { type JsonDocument, readJson } from "../../../json/document.ts";
import type { FileSource } from "../../../listing.ts";
import { SPRITES, type Sprite } from "../sprites.ts";
import type { Content, Level } from "./content.ts";
import { type LevelContext, readEnemyType } from "./enemy-types.ts";
import { readBackdrop, readMusic, readSprite } from "./looks.ts";
import { Reading, type Sizes, type Spot, within } from "./reading.ts";
import { campaignSchema, type GameFile, levelSchema } from "./schema.ts";
import { readShips, withStockShips } from "./ships.ts";
import { buildWave } from "./waves.ts";

/**
 * A scenario's note of its pictures' sizes, which default hit radii follow from. With it, a replay that had to leave
 * a picture out still plays the same.
 */
export const SIZES_FILE = "hailstorm:/picture-sizes.json";
const side = v.pipe(v.number(), v.gtValue(0), v.maxValue(65_536));
const sizesSchema = v.record(v.string(), v.strictTuple([side, side]));

const STOCK_DROPS = { points: SPRITES.point, power: SPRITES.power, health: SPRITES.health, bombs: SPRITES.bomb };

/** A file that may say what belongs to the whole game. */
interface Source {
  readonly root: Spot;
  readonly file: GameFile;
}

function readLevel(reading: Reading, document: JsonDocument): (Source & { level: Level }) | undefined {
  const file = document.check(levelSchema, reading.faults);
  if (!file) return undefined;
  const root = { document, path: [] };
  const context: LevelContext = { reading, root, file, attacks: [], reactions: [] };
  const backdrop = reading.attempt(() => readBackdrop(reading, within(root, "backdrop"), file.backdrop)) ?? "void";
  const music = reading.attempt(() => readMusic(reading, within(root, "music"), file.music)) ?? "none";
  const types = Object.keys(file.enemies).map((name) => readEnemyType(context, name));
  const waves = file.waves.map((_, index) => buildWave(context, types, index));
  const { title, subtitle, field, power, capacity } = file;
  const { attacks, reactions } = context;
  const level = { title, subtitle, field, backdrop, music, power, capacity, types, attacks, reactions, waves };
  return { root, file, level };
}

function readDropSprites(reading: Reading, source: Source | undefined): Sprite[] {
  return Object.entries(STOCK_DROPS).map(([name, stock]) => {
    const own = source?.file.dropSprites?.[name as keyof typeof STOCK_DROPS];
    if (!source || !own) return stock;
    return reading.attempt(() => readSprite(reading, within(source.root, "dropSprites", name), own)) ?? stock;
  });
}

/** Each field comes from the first of `sources` that has it. */
function readGame(reading: Reading, sources: readonly Source[]): Omit<Content, "title" | "subtitle" | "levels"> {
  const having = (field: keyof GameFile): Source | undefined => sources.find(({ file }) => file[field]);
  const fleet = having("ships");
  return {
    ships: fleet ? readShips(reading, within(fleet.root, "ships"), fleet.file.ships ?? []) : [],
    epilogue: having("epilogue")?.file.epilogue ?? "",
    theme: having("theme")?.file.theme,
    dropSprites: readDropSprites(reading, having("dropSprites")),
    images: reading.images,
    patterns: reading.patterns,
  };
}

function readCampaign(reading: Reading, document: JsonDocument): Content | undefined {
  const file = document.check(campaignSchema, reading.faults);
  if (!file) return undefined;
  const root = { document, path: [] };
  const read = file.levels.map((name, index) =>
    reading.attempt(() => {
      const found = reading.follow(within(root, "levels", index), name, "level");
      return readLevel(reading, readJson(found.file, found.text));
    }),
  );
  const first = read[0]?.level.field;
  for (const [index, each] of read.entries()) {
    if (!first || !each || (each.level.field.width === first.width && each.level.field.height === first.height))
      continue;
    const problem = `the levels of a campaign share one field. Make this one's ${first.width} × ${first.height}, like the first.`;
    reading.faults.push(document.fault(["levels", index], problem));
  }
  const levels = read.filter((each) => each !== undefined);
  const game = readGame(reading, [{ root, file }, ...levels]);
  return { ...game, title: file.title, subtitle: file.subtitle, levels: levels.map(({ level }) => level) };
}

const isCampaign = ({ value }: JsonDocument): boolean =>
  typeof value === "object" && value !== null && !("waves" in value) && !("enemies" in value) && "levels" in value;

/** What this returns is whole only if it has added no fault to `reading`. */
function readEntry(reading: Reading, entry: string): Content | undefined {
  const text = reading.files.read(entry);
  if (text === undefined) {
    throw new SourceError({ file: entry, line: 1, column: 1 }, "there is no such file. Check the path.");
  }
  const document = readJson(entry, text);
  if (isCampaign(document)) return readCampaign(reading, document);
  const alone = readLevel(reading, document);
  if (!alone) return undefined;
  const { title, subtitle } = alone.level;
  return { ...readGame(reading, [alone]), title, subtitle, levels: [alone.level] };
}

function readWhole(reading: Reading, entry: string): Content {
  const content = readEntry(reading, entry);
  if (!content || reading.faults.length > 0) throw reading.faults[0];
  return content;
}

/** Every fault in a level or a campaign and in its pictures and music, and the pattern files that it names. */
export function checkContent(entry: string, files: FileSource): { faults: SourceError[]; patterns: string[] } {
  const reading = new Reading(files);
  reading.attempt(() => readEntry(reading, entry));
  return { faults: reading.faults, patterns: reading.patterns };
}

/** Throws a `SourceError` at the first fault, in a picture or in music too. `ships` is empty if the game has none. */
export function readContent(entry: string, files: FileSource): Content & { readonly sizes: Sizes } {
  const reading = new Reading(files);
  return { ...readWhole(reading, entry), sizes: reading.sizes };
}

/** What a run plays. It needs none of the pictures or music. The stock ships' patterns are in `STOCK_SHIP_FILES`. */
export function contentOf({ entry = "", files = {} }: Scenario): Content {
  const read = readerOf(files);
  const sizes = readJson(SIZES_FILE, read(SIZES_FILE) ?? "{}").validate(sizesSchema);
  const reading = new Reading({ read, near: () => Object.keys(files) }, sizes);
  const content = readWhole(reading, entry);
  return { ...content, ships: withStockShips(content.ships, reading.patterns) };
}
