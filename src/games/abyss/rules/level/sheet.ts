/** The JSON that Aseprite and TexturePacker export beside a sprite sheet, as a hash or as an array. */
import * as v from "valibot";
import { suggest } from "../../../../api/game.ts";
import type { JsonDocument } from "../../../json/document.ts";
import { faultAt, type Spot } from "./reading.ts";
import { list, number, whole } from "./schema-parts.ts";

const side = whole(1, 65_536);
const offset = number(-65_536, 65_536);

const frame = v.object({
  filename: v.optional(v.string()),
  /** `w` and `h` are those of the upright picture, even if it lies on its side in the sheet. */
  frame: v.object({ x: whole(0, 65_536), y: whole(0, 65_536), w: side, h: side }),
  rotated: v.optional(v.boolean(), false),
  /** Where a trimmed picture stood within its `sourceSize`. */
  spriteSourceSize: v.optional(v.object({ x: offset, y: offset })),
  sourceSize: v.optional(v.object({ w: side, h: side })),
  /** In milliseconds. */
  duration: v.optional(number(0, 3_600_000)),
});

const frameTag = v.object({
  name: v.string(),
  from: whole(0, 65_535),
  to: whole(0, 65_535),
  direction: v.optional(v.picklist(["forward", "reverse", "pingpong", "pingpong_reverse"]), "forward"),
});

const rest = {
  animations: v.optional(v.record(v.string(), list(v.string(), 65_536)), {}),
  meta: v.optional(v.object({ image: v.optional(v.string()), frameTags: v.optional(v.array(frameTag), []) }), {}),
};
const arraySheet = v.object({ frames: v.array(frame), ...rest });
const hashSheet = v.object({ frames: v.record(v.string(), frame), ...rest });

export type SheetFrame = v.InferOutput<typeof frame> & { readonly name: string; readonly spot: Spot };

export interface Sheet extends Omit<v.InferOutput<typeof arraySheet>, "frames"> {
  readonly document: JsonDocument;
  /** In the file's order. */
  readonly frames: readonly SheetFrame[];
}

export function readSheet(document: JsonDocument): Sheet {
  const spotOf = (key: string | number): Spot => ({ document, path: ["frames", key] });
  if (Array.isArray((document.value as { frames?: unknown } | null)?.frames)) {
    const sheet = document.validate(arraySheet);
    const frames = sheet.frames.map((each, i) => ({ ...each, name: each.filename ?? String(i), spot: spotOf(i) }));
    return { ...sheet, document, frames };
  }
  const sheet = document.validate(hashSheet);
  const names = document.namesAt(["frames"]).filter((name) => Object.hasOwn(sheet.frames, name));
  return { ...sheet, document, frames: names.map((name) => ({ ...sheet.frames[name], name, spot: spotOf(name) })) };
}

const withoutExtension = (name: string): string => name.replace(/\.[a-z]\w{1,7}$/i, "");
const numberIn = (name: string): number => Number(/\d*$/.exec(withoutExtension(name).slice(-16))?.[0]);
/** "walk" for "walk_01.png" and for "walk/1.png". */
const stemOf = (name: string): string => withoutExtension(name).replace(/[ _/.-]?\d{1,15}$/, "");

function taggedFrames(sheet: Sheet, index: number): SheetFrame[] {
  const { from, to, direction } = sheet.meta.frameTags[index];
  if (from > to || to >= sheet.frames.length) {
    const problem = `this tag names frames ${from} to ${to}, and the sheet has 0 to ${sheet.frames.length - 1}. Export it again with all its frames.`;
    throw sheet.document.fault(["meta", "frameTags", index], problem);
  }
  const frames = sheet.frames.slice(from, to + 1);
  if (direction.endsWith("reverse")) frames.reverse();
  return direction.startsWith("pingpong") ? [...frames, ...frames.slice(1, -1).reverse()] : frames;
}

function listedFrames(sheet: Sheet, tag: string): SheetFrame[] {
  const byName = new Map(sheet.frames.map((each) => [each.name, each]));
  return sheet.animations[tag].map((name, index) => {
    const found = byName.get(name);
    if (found) return found;
    throw sheet.document.fault(["animations", tag, index], `the sheet has no frame "${name}". Export it again.`);
  });
}

/** The frames of an Aseprite tag, or of a TexturePacker animation, or those with this name but for a number. */
export function framesOf(sheet: Sheet, tag: string | undefined, spot: Spot): readonly SheetFrame[] {
  const { frames, meta, animations } = sheet;
  if (frames.length === 0) throw sheet.document.fault(["frames"], "this sheet has no frames. Export it again.");
  if (tag === undefined) return frames;
  const tagged = meta.frameTags.findIndex(({ name }) => name === tag);
  if (tagged >= 0) return taggedFrames(sheet, tagged);
  if (Object.hasOwn(animations, tag)) return listedFrames(sheet, tag);
  const exact = frames.find(({ name }) => name === tag || withoutExtension(name) === tag);
  if (exact) return [exact];
  const numbered = frames.filter(({ name }) => stemOf(name) === tag);
  if (numbered.length > 0) return numbered.sort((a, b) => numberIn(a.name) - numberIn(b.name));
  const tags = [...meta.frameTags.map(({ name }) => name), ...Object.keys(animations)];
  const choices = tags.length > 0 ? tags : [...new Set(frames.map(({ name }) => stemOf(name)))];
  throw faultAt(spot, `the sheet has no tag or frame "${tag}". ${suggest(tag, choices)}`);
}
