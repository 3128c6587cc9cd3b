/** The two ways of getting a frame's bullets to the vertex shaders. */
import type { Regl } from "regl";
import { type Frame, Header, ROW_SPRITES } from "../../engine/frame.ts";
import type { HeldRows } from "../held-rows.ts";
import type { Pass } from "../passes.ts";
import { type FeedConfig, type Numbers, RecordBuffer, RecordTexture } from "./records.ts";

export interface BulletFeed {
  readonly config: FeedConfig;
  upload(frame: Frame, held: HeldRows): void;
}

const byteViews = new WeakMap<Uint32Array, Uint8Array>();

function bytesOf(words: Uint32Array): Uint8Array {
  const bytes = byteViews.get(words) ?? new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
  byteViews.set(words, bytes);
  return bytes;
}

function uploadChanged(texture: RecordTexture, records: Numbers, { changed, changedLength }: HeldRows): void {
  if (changedLength > 0) texture.select();
  for (let at = 0; at < changedLength; at += 2) texture.upload(records, changed[at], changed[at + 1]);
}

/** A row of each texture for each row of bullets, so only those that have changed are sent. */
export function bulletTextures(regl: Regl, geometry: FeedConfig, most: number): BulletFeed {
  const rows = Math.max(1, Math.ceil(most / ROW_SPRITES));
  const motions = new RecordTexture(regl, ROW_SPRITES, rows, "float");
  const looks = new RecordTexture(regl, ROW_SPRITES / 4, rows, "float");
  const gone = new RecordTexture(regl, ROW_SPRITES / 8, rows, "uint8", "luminance");
  let dresses: RecordTexture | undefined;
  const placesAndAges = Float32Array.from({ length: 2 * rows }, (_, at) => (at & 1 ? 0 : (at / 2 + 0.5) / rows));
  const buffer = regl.buffer({ data: placesAndAges, usage: "stream" });
  const row = { buffer, divisor: 1, offset: (_: unknown, pass: Pass) => (8 * pass.first) / ROW_SPRITES };
  return {
    config: {
      ...geometry,
      attributes: { ...geometry.attributes, row },
      uniforms: { motions: motions.texture, looks: looks.texture, gone: gone.texture, dresses: () => dresses?.texture },
    },
    upload({ rows: sprites }, held) {
      const { count, ages } = held;
      if (count === 0) return;
      uploadChanged(motions, sprites.motion, held);
      uploadChanged(looks, sprites.looks, held);
      if (held.dressed) {
        dresses ??= new RecordTexture(regl, 2 * ROW_SPRITES, rows, "uint8");
        uploadChanged(dresses, bytesOf(sprites.dress), held);
      }
      gone.select();
      gone.upload(sprites.gone, 0, count);
      for (let at = 0; at < count; at++) placesAndAges[2 * at + 1] = ages[at];
      buffer.subdata(placesAndAges);
    },
  };
}

/** An instance has no way to find its row's age here, so every frame is sent whole. */
export function bulletAttributes(regl: Regl, geometry: FeedConfig, most: number): BulletFeed {
  const motion = new RecordBuffer(regl, 16, most, "float");
  const looks = new RecordBuffer(regl, 4, most, "float");
  const dress = new RecordBuffer(regl, 8, most, "uint8");
  const attributes = {
    ...geometry.attributes,
    motion: motion.attribute(0),
    look: looks.attribute(0),
    dressColor: dress.attribute(0),
    dressStyle: dress.attribute(4),
  };
  return {
    config: { ...geometry, attributes },
    upload(frame, held) {
      const count = Math.min(frame.header[Header.sprites], most);
      motion.upload(frame.motion, count);
      looks.upload(frame.looks, count);
      if (held.dressed) dress.upload(bytesOf(frame.rows.dress), count);
    },
  };
}
