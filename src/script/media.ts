/**
 * Pictures and sounds among a scenario's `files`. The text of each is a base64 `data:` URL, or an SVG's own text, so
 * they travel wherever patterns do. Nothing else is ever loaded for a scenario: it cannot name another host.
 */
import { SourceError } from "../engine/errors.ts";
import type { StyleLook } from "../engine/own-art.ts";
import { type PictureHeader, readPictureHeader, type Size, SVG_TYPE } from "./picture-header.ts";

const MIB = 2 ** 20;
const MAX_BYTES = { picture: 8 * MIB, sound: 32 * MIB };
const MAX_PICTURE_SIDE = 4096;

export type MediaKind = keyof typeof MAX_BYTES;
type Files = Readonly<Record<string, string>>;

const TYPES = new Map(
  Object.entries({
    ...{ png: "image/png", webp: "image/webp", jpg: "image/jpeg", jpeg: "image/jpeg", svg: SVG_TYPE },
    ...{ ogg: "audio/ogg", oga: "audio/ogg", opus: "audio/ogg", mp3: "audio/mpeg", wav: "audio/wav" },
    ...{ flac: "audio/flac", m4a: "audio/mp4", aac: "audio/aac", webm: "audio/webm" },
  }),
);
const KINDS_ALLOWED = { picture: "PNG, WebP, JPEG or SVG", sound: "Ogg, MP3, WAV, FLAC, M4A or WebM" };
const SOUND_OPENING = /^(OggS|RIFF.{4}WAVE|ID3|\xff[\xe0-\xff]|fLaC|.{4}ftyp|.E\xdf\xa3)/s;
const DATA_URL = /^data:([\w/+.-]*)((?:;[\w=-]+)*),/;

/** The text of a file that was too large to bring along. */
export const LEFT_OUT = "data:,";
export const isLeftOut = (text: string | undefined): boolean => text === LEFT_OUT;

const typeOf = (path: string): string | undefined => TYPES.get(/\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? "");

/** What a file holds, by its extension. */
export function mediaKind(path: string): MediaKind | undefined {
  const type = typeOf(path);
  return type === undefined ? undefined : type.startsWith("image") ? "picture" : "sound";
}

export const isMediaFile = (path: string): boolean => typeOf(path) !== undefined;

const tooLarge = (kind: MediaKind): string =>
  `is over the limit of ${MAX_BYTES[kind] / MIB} MiB for a ${kind}. Make it smaller.`;

/** Call it before reading a file, so that a huge one is refused quickly. */
export function checkMediaSize(file: string, bytes: number): void {
  const kind = mediaKind(file) ?? "picture";
  if (bytes > MAX_BYTES[kind]) throw new SourceError({ file, line: 1, column: 1 }, `this file ${tooLarge(kind)}`);
}

/** The text that stands for a picture or sound file in a scenario's `files`. */
export function mediaText(path: string, bytes: Uint8Array): string {
  checkMediaSize(path, bytes.length);
  const pieces: string[] = [];
  for (let at = 0; at < bytes.length; at += 8192) {
    pieces.push(Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + 8192)));
  }
  return `data:${typeOf(path) ?? "application/octet-stream"};base64,${btoa(pieces.join(""))}`;
}

/** Empty if the text is a `data:` URL that does not decode. */
export function mediaBytes(text: string): Uint8Array<ArrayBuffer> {
  const [opening, , options] = DATA_URL.exec(text.slice(0, 200)) ?? [];
  if (opening === undefined) return new TextEncoder().encode(text);
  try {
    const body = text.slice(opening.length);
    if (!options.endsWith(";base64")) return new TextEncoder().encode(decodeURIComponent(body));
    const binary = atob(body);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
    return bytes;
  } catch {
    return new Uint8Array();
  }
}

/** A picture's text as the `src` of an `<img>`, where an SVG can neither run a script nor fetch anything. */
export function mediaUrl(text: string | undefined): string | undefined {
  if (text === undefined || text.startsWith("data:image/")) return text;
  return /^\s*</.test(text) ? `data:${SVG_TYPE},${encodeURIComponent(text.trimStart())}` : undefined;
}

/** Undefined unless the text is that of a whole picture. */
export function pictureSize(text: string | undefined): Size | undefined {
  const header = readPictureHeader(mediaBytes(text ?? ""));
  return typeof header === "string" ? undefined : { width: header.width, height: header.height };
}

type Cut = Pick<StyleLook, "rect" | "frames">;

/** Why these frames cannot be cut from a picture of this size, to follow the picture's name. */
export function cutProblem({ width, height }: Size, { rect, frames = 1 }: Cut): string | undefined {
  const size = `is ${width} × ${height} px`;
  if (Math.max(width, height) > MAX_PICTURE_SIDE) {
    return `${size}, over the limit of ${MAX_PICTURE_SIDE} px a side. Scale it down, or split it.`;
  }
  const [x, y, cutWidth, cutHeight] = rect ?? [0, 0, width, height];
  if (!(x >= 0 && y >= 0 && cutWidth > 0 && cutHeight > 0 && x + cutWidth <= width && y + cutHeight <= height)) {
    return `${size}, so the rect [${rect?.join(", ")}] is not inside it. Give [x, y, width, height] within the picture.`;
  }
  return frames > Math.max(1, cutWidth) ? `has no room for ${frames} frames in ${cutWidth} px. Give fewer.` : undefined;
}

const unknown = (kind: MediaKind): string =>
  `is not a ${kind}, or not of a kind that browsers read. Save it as ${KINDS_ALLOWED[kind]}.`;

function lengthProblem(kind: MediaKind, { length }: Uint8Array): string | undefined {
  if (length > MAX_BYTES[kind]) return tooLarge(kind);
  return length === 0 ? "is empty. Save it again." : undefined;
}

/** A usable picture's kind and size, or else what is wrong with it, to follow its name. */
export function pictureOrProblem(bytes: Uint8Array, cut: Cut = {}): PictureHeader | string {
  const problem = lengthProblem("picture", bytes);
  if (problem) return problem;
  const header = readPictureHeader(bytes);
  if (header === "damaged") return "is truncated or damaged. Save it again.";
  if (header === "sizeless") return "has no size. Give its <svg> a viewBox, or a width and a height.";
  return header === "unknown" ? unknown("picture") : (cutProblem(header, cut) ?? header);
}

function soundProblem(bytes: Uint8Array): string | undefined {
  const opensWell = SOUND_OPENING.test(String.fromCharCode(...bytes.subarray(0, 12)));
  return lengthProblem("sound", bytes) ?? (opensWell ? undefined : unknown("sound"));
}

/** Why a name cannot be that of a picture or a sound in the project, or nothing if it can. */
export function mediaNameProblem(kind: MediaKind, name: string): string | undefined {
  const shown = JSON.stringify(name.length > 100 ? `${name.slice(0, 100)}…` : name);
  if (/^([a-z][\w+.-]*:|[/\\])/i.test(name)) {
    return `${shown} is not a file of this project. Copy it in, and give its path from this file's folder.`;
  }
  return mediaKind(name) === kind ? undefined : `${shown} is not a ${kind} file. Give a ${KINDS_ALLOWED[kind]} file.`;
}

/** What is wrong with a file and what to do, or nothing. `text` is undefined for a file that is not there. */
export function mediaProblem(
  kind: MediaKind,
  name: string,
  text: string | undefined,
  cut: Cut = {},
): string | undefined {
  const shown = JSON.stringify(name);
  if (text === undefined) return `there is no file ${shown}. Check the path, from this file's folder.`;
  if (isLeftOut(text)) return `${shown} ${tooLarge(kind)}`;
  const found = kind === "sound" ? soundProblem(mediaBytes(text)) : pictureOrProblem(mediaBytes(text), cut);
  return typeof found === "string" ? `${shown} ${found}` : undefined;
}

/** Keeps as many pictures as fit in `spareBytes` of JSON, and then sounds, each the smallest first. */
export function fitMedia(files: Files, spareBytes: number): { files: Files; leftOut: string[] } {
  const cost = (path: string): number =>
    new TextEncoder().encode(JSON.stringify([path, files[path].startsWith("data:") ? "" : files[path]])).length +
    (files[path].startsWith("data:") ? files[path].length : 0);
  const media = Object.keys(files)
    .filter(isMediaFile)
    .map((path) => ({ path, bytes: cost(path), isSound: Number(mediaKind(path) === "sound") }))
    .sort((a, b) => a.isSound - b.isSound || a.bytes - b.bytes);
  const leftOut = new Set<string>();
  let spare = spareBytes;
  for (const { path, bytes } of media) {
    if (bytes <= spare) spare -= bytes;
    else leftOut.add(path);
  }
  const kept = Object.entries(files).filter(([path]) => !leftOut.has(path));
  return { files: leftOut.size > 0 ? Object.fromEntries(kept) : files, leftOut: [...leftOut] };
}
