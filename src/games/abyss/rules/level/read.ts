/** Reads a level, or a campaign of them, and finds every fault short of compiling the patterns. */
import { closest, type ReadSource, readerOf, resolvePath, type Scenario, SourceError } from "../../../../api/game.ts";
import { type JsonDocument, type JsonPath, readJson } from "../../../json/document.ts";
import { SPRITES, type Sprite } from "../sprites.ts";
import { type Content, type EnemyType, type Level, NO_PATTERN } from "./content.ts";
import { campaignSchema, type EnemyFile, type LevelFile, levelSchema } from "./schema.ts";
import { buildWave, type LevelContext } from "./waves.ts";

export interface LevelFiles {
  readonly read: ReadSource;
  /** The paths of the files that a missing one may be a misspelling of. */
  near?(path: string): readonly string[];
}

const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Reads the file that `document` names at `path`. */
function follow(files: LevelFiles, document: JsonDocument, name: string, path: JsonPath, kind: string) {
  const file = resolvePath(document.file, name);
  const text = files.read(file);
  if (text !== undefined) return { file, text };
  const folder = file.slice(0, -baseName(file).length);
  const neighbours = (files.near?.(file) ?? []).filter((other) => other === folder + baseName(other));
  const guess = closest(baseName(file), neighbours.map(baseName));
  const fix = guess
    ? `Did you mean "${name.replace(/[^/\\]*$/, () => guess)}"?`
    : "Add it, or correct the path, which starts from this file's folder.";
  throw document.fault(path, `there is no ${kind} file "${name}". ${fix}`);
}

function spriteOf(document: JsonDocument, enemy: EnemyFile, path: JsonPath): Sprite {
  const sprite = SPRITES[enemy.sprite];
  const frames = enemy.frames?.map((pose, index) => {
    if (pose < sprite.poses) return sprite.frames[pose];
    const problem = `"${enemy.sprite}" has no pose ${pose}. Give 0 to ${sprite.poses - 1}.`;
    throw document.fault([...path, "frames", index], problem);
  });
  return {
    ...sprite,
    width: sprite.width * enemy.scale,
    height: sprite.height * enemy.scale,
    frames: frames ?? sprite.frames,
    period: enemy.framePeriod ?? sprite.period,
  };
}

function buildType({ document, file, findPattern }: Omit<LevelContext, "types">, name: string): EnemyType {
  const enemy = file.enemies[name];
  const path = ["enemies", name];
  const sprite = spriteOf(document, enemy, path);
  return {
    title: enemy.title ?? name,
    sprite,
    radius: enemy.radius ?? Math.round(0.36 * Math.min(sprite.width, sprite.height)),
    health: enemy.health,
    endurance: enemy.endurance,
    damage: enemy.damage,
    score: enemy.score,
    pattern: enemy.pattern === undefined ? NO_PATTERN : findPattern(enemy.pattern, [...path, "pattern"]),
    firePeriod: enemy.firePeriod ?? 0,
    drops: enemy.drops,
    entrance: enemy.entrance,
    phases: (enemy.phases ?? []).map((phase, index) => ({
      title: phase.title,
      pattern: findPattern(phase.pattern, [...path, "phases", index, "pattern"]),
      firePeriod: phase.firePeriod ?? 0,
      health: phase.health ?? 0,
      ticks: phase.ticks,
      bonus: phase.bonus,
      x: phase.from?.[0] ?? file.field.width / 2,
      y: phase.from?.[1] ?? file.field.height / 4,
      drops: phase.drops,
    })),
  };
}

function buildLevel(files: LevelFiles, document: JsonDocument, patterns: string[], totals: { actions: number }): Level {
  const file: LevelFile = document.validate(levelSchema);
  const findPattern = (name: string, path: JsonPath): number => {
    const known = patterns.indexOf(resolvePath(document.file, name));
    if (known >= 0) return known;
    const found = follow(files, document, name, path, "pattern").file;
    if (/\.(m?js|xml)$/i.test(found)) return patterns.push(found) - 1;
    throw document.fault(path, `"${name}" is not a pattern. Name a .js or an .xml file.`);
  };
  const context = { document, file, findPattern, totals };
  const types = Object.keys(file.enemies).map((name) => buildType(context, name));
  const waves = file.waves.map((_, index) => buildWave({ ...context, types }, index));
  const { title, subtitle, field, backdrop, music, power } = file;
  return { title, subtitle, field, backdrop, music, power, types, waves };
}

const isCampaign = ({ value }: JsonDocument): boolean =>
  typeof value === "object" && value !== null && !("waves" in value) && !("enemies" in value) && "levels" in value;

/** Throws a `SourceError` at the first fault. */
export function readContent(entry: string, files: LevelFiles): Content {
  const text = files.read(entry);
  if (text === undefined) {
    throw new SourceError({ file: entry, line: 1, column: 1 }, "there is no such file. Check the path.");
  }
  const document = readJson(entry, text);
  const patterns: string[] = [];
  const totals = { actions: 0 };
  if (!isCampaign(document)) {
    const level = buildLevel(files, document, patterns, totals);
    return { title: level.title, levels: [level], patterns };
  }
  const campaign = document.validate(campaignSchema);
  const levels = campaign.levels.map((name, index) => {
    const found = follow(files, document, name, ["levels", index], "level");
    return buildLevel(files, readJson(found.file, found.text), patterns, totals);
  });
  const { width, height } = levels[0].field;
  const odd = levels.findIndex(({ field }) => field.width !== width || field.height !== height);
  if (odd >= 0) {
    const problem = `the levels of a campaign share one field. Make this one's ${width} × ${height}, like the first.`;
    throw document.fault(["levels", odd], problem);
  }
  return { title: campaign.title, levels, patterns };
}

export function contentOf({ entry = "", files = {} }: Scenario): Content {
  return readContent(entry, { read: readerOf(files), near: () => Object.keys(files) });
}
