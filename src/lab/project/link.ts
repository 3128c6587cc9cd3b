/**
 * A shared link ends in `#/lab/link/VERSION.DATA`. DATA is base64url of two little-endian 32-bit numbers (the unpacked
 * length, and the checksum of all that follows) and then deflated JSON.
 */
import { deflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { checksum, inflateJson } from "../../runtime/packing.ts";
import { fitMedia, isMediaFile } from "../../script/media.ts";
import { type Project, projectSchema, wholeNumber } from "./project.ts";

const LINK_VERSION = 1;
export const MAX_LINK_BYTES = 16 * 1024 * 1024;
/** Chromium opens no address over 2 MiB. */
const MAX_LINK_CHARACTERS = 2_000_000;
/** An hour. Going to a tick simulates every one before it. */
export const LAST_TICK = 216_000;
const At = { length: 0, checksum: 4, body: 8 } as const;

/** The player's inputs from tick 0, as runs of one packed input. */
export type Moves = readonly (readonly [input: number, ticks: number])[];

export interface Moment {
  /** Opens paused at this tick. */
  readonly tick?: number;
  readonly moves?: Moves;
}

export interface Shared extends Moment {
  readonly project: Project;
}

const movesSchema = v.pipe(
  v.array(v.strictTuple([wholeNumber(0, 2 ** 32 - 1), wholeNumber(1, LAST_TICK)])),
  v.check((moves) => moves.reduce((sum, [, ticks]) => sum + ticks, 0) <= LAST_TICK),
);

const sharedSchema = v.object({
  project: projectSchema,
  tick: v.optional(wholeNumber(0, LAST_TICK)),
  moves: v.optional(movesSchema),
});

/** Nothing, if the player never touched the controls. */
export function movesOf(inputs: Uint32Array): Moves | undefined {
  const moves: [input: number, ticks: number][] = [];
  for (const input of inputs) {
    const last = moves.at(-1);
    if (last?.[0] === input) last[1]++;
    else moves.push([input, 1]);
  }
  return moves.some(([input]) => input !== 0) ? moves : undefined;
}

export function inputsOf(moves: Moves): Uint32Array {
  return Uint32Array.from(moves.flatMap(([input, ticks]) => Array<number>(ticks).fill(input)));
}

const overLimit = (what: string): Error =>
  new Error(`This ${what} is over the limit of 16 MiB unpacked. Share the files themselves instead.`);
const damaged = (): Error =>
  new Error("This link is damaged: it was cut short or changed on the way. Ask for the whole link again.");

function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
}

/** Leaves out the pictures and sounds that a link has no room for. */
export function fitToLink(project: Project): { project: Project; leftOut: string[] } {
  const texts = Object.entries(project.files).filter(([path]) => !isMediaFile(path));
  // Deflate takes back what base64 added to a picture, and the link's own base64 adds it again.
  const spareBytes = 0.95 * MAX_LINK_CHARACTERS - strToU8(JSON.stringify(texts)).length;
  const { files, leftOut } = fitMedia(project.files, spareBytes);
  return { project: { ...project, files }, leftOut };
}

/** Returns `VERSION.DATA`. Throws if no browser could open it. */
export function encodeLink(shared: Shared): string {
  const body = strToU8(JSON.stringify(shared));
  if (body.length > MAX_LINK_BYTES) throw overLimit("pattern");
  const packed = deflateSync(body, { level: 9 });
  const bytes = new Uint8Array(At.body + packed.length);
  const view = new DataView(bytes.buffer);
  view.setUint32(At.length, body.length, true);
  view.setUint32(At.checksum, checksum(packed), true);
  bytes.set(packed, At.body);
  const data = toBase64Url(bytes);
  if (data.length <= MAX_LINK_CHARACTERS) return `${LINK_VERSION}.${data}`;
  throw new Error("This pattern needs a longer link than browsers open. Share the files themselves instead.");
}

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw damaged();
  }
}

/** Throws an error for the visitor to read, unless `code` is a whole and valid `VERSION.DATA`. */
export function decodeLink(code: string): Shared {
  // A link at the end of a sentence often arrives with the sentence's punctuation.
  const [, version, data] =
    /^([1-9]\d{0,8})\.([\w-]*)[.,;:!)\]>'"\s]*$/.exec(code) ?? /^([1-9]\d{0,8})\./.exec(code) ?? [];
  if (Number(version) > LINK_VERSION) {
    throw new Error(`This link is from a newer Hailstorm (format ${version}). Update Hailstorm to open it.`);
  }
  const bytes = orDamaged(() => fromBase64Url(data));
  if (bytes.length <= At.body) throw damaged();
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const packed = bytes.subarray(At.body);
  if (checksum(packed) !== view.getUint32(At.checksum, true)) throw damaged();
  const length = view.getUint32(At.length, true);
  if (length > MAX_LINK_BYTES) throw overLimit("link");
  return orDamaged(() => v.parse(sharedSchema, inflateJson(packed, length)));
}
