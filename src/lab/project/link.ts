/**
 * A shared link ends in `#/lab/link/VERSION.DATA`. DATA is base64url of two little-endian 32-bit numbers (the unpacked
 * length, and the checksum of all that follows) and then deflated JSON.
 */
import { deflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { checksum, inflateJson } from "../../runtime/packing.ts";
import { type Project, projectSchema, wholeNumber } from "./project.ts";

const LINK_VERSION = 1;
export const MAX_LINK_BYTES = 16 * 1024 * 1024;
/** Chromium opens no address over 2 MiB. */
const MAX_LINK_CHARACTERS = 2_000_000;
/** An hour. Going to a tick simulates every one before it. */
export const LAST_TICK = 216_000;
const At = { length: 0, checksum: 4, body: 8 } as const;

export interface Shared {
  readonly project: Project;
  /** Opens paused at this tick. */
  readonly tick?: number;
}

const sharedSchema = v.object({ project: projectSchema, tick: v.optional(wholeNumber(0, LAST_TICK)) });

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
