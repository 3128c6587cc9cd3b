// Bullets into a frame, which ../frame.ts describes.
import { headingAlong, isAtRest } from "./heading";
import * as K from "./layout";
import { anyColumn, column, hasFlags, isBullet, K_EXTRA, K_FACING, K_LOOK, traitsAt, vector, word } from "./memory";
import { rowEnd, rowStart, rowWord } from "./rows";

/** Transposes four bullets into four texels. */
// @inline
function writeMotion(to: usize, x: v128, y: v128, dx: v128, dy: v128): void {
  const firstPlaces = v128.shuffle<f32>(x, y, 0, 4, 1, 5);
  const lastPlaces = v128.shuffle<f32>(x, y, 2, 6, 3, 7);
  const firstMoves = v128.shuffle<f32>(dx, dy, 0, 4, 1, 5);
  const lastMoves = v128.shuffle<f32>(dx, dy, 2, 6, 3, 7);
  v128.store(to, v128.shuffle<f64>(firstPlaces, firstMoves, 0, 2));
  v128.store(to, v128.shuffle<f64>(firstPlaces, firstMoves, 1, 3), 16);
  v128.store(to, v128.shuffle<f64>(lastPlaces, lastMoves, 0, 2), 32);
  v128.store(to, v128.shuffle<f64>(lastPlaces, lastMoves, 1, 3), 48);
}

// @inline
function rounded(value: v128, scale: f32): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(value, f32x4.splat(scale))));
}

function writeDress(at: usize, meta: v128, traits: v128): void {
  const byte = i32x4.splat(255);
  const own = v128.load(anyColumn(K.OWN_COLOR) + at);
  const red = v128.and(i32x4.shr_u(own, 16), byte);
  const rgb = v128.or(v128.or(red, v128.and(own, i32x4.splat(0xff00))), i32x4.shl(v128.and(own, byte), 16));
  const alpha = i32x4.min_s(i32x4.max_s(rounded(v128.load(anyColumn(K.ALPHA) + at), 255), i32x4.splat(0)), byte);
  const colors = v128.or(rgb, i32x4.shl(alpha, 24));
  const ownStyle = v128.load(anyColumn(K.OWN_STYLE) + at);
  const stock = v128.and(v128.and(meta, i32x4.splat(K.STYLE)), i32x4.eq(ownStyle, i32x4.splat(0)));
  const tinted = v128.and(v128.or(hasFlags(traits, K.TINTED), hasFlags(meta, K.COLOR)), i32x4.splat(1 << 15));
  const ownColor = v128.and(i32x4.ne(own, i32x4.splat(0)), i32x4.splat(1 << 14));
  const turn = i32x4.shl(rounded(v128.load(anyColumn(K.ROTATION) + at), <f32>(65536.0 / 360.0)), 16);
  const pictures = v128.or(v128.or(v128.or(ownStyle, stock), v128.or(tinted, ownColor)), turn);
  const to = word(K.P_DRESS) + ((at - (K.FIRST_SLOT << 2)) << 1);
  v128.store(to, v128.shuffle<i32>(colors, pictures, 0, 4, 1, 5));
  v128.store(to, v128.shuffle<i32>(colors, pictures, 2, 6, 3, 7), 16);
}

/** Adds what traits change to the looks of [from, to), which are written. Returns whether any is dressed. */
function amendLooks(from: usize, to: usize, looks: usize): bool {
  let anyDressed = false;
  for (let at = from; at < to; at += 16, looks += 16) {
    const meta = v128.load(column(K.META) + at);
    const traits = traitsAt(at, meta);
    if (!v128.any_true(v128.and(traits, i32x4.splat(K.DRESSED | K.OF_RUN | K.LASER)))) continue;
    const dressed = v128.and(hasFlags(traits, K.DRESSED), i32x4.splat(K.LOOK_DRESSED));
    const dressedShot = v128.and(hasFlags(traits, K.DRESSED), hasFlags(meta, K.FRIENDLY));
    const friendly = v128.and(v128.or(hasFlags(traits, K.OF_RUN), dressedShot), i32x4.splat(K.LOOK_FRIENDLY));
    const look = v128.or(v128.and(meta, vector(K_LOOK)), v128.or(dressed, friendly));
    // A straight laser is drawn as a shape, with no sprite at its origin.
    v128.store(looks, f32x4.convert_i32x4_s(v128.and(look, v128.andnot(isBullet(meta), hasFlags(traits, K.LASER)))));
    if (!v128.any_true(dressed)) continue;
    writeDress(at, meta, traits);
    anyDressed = true;
  }
  return anyDressed;
}

/** Writes the row to the frame, unless the frame has had it since it last changed. */
export function publishRow(row: i32): void {
  const serial = load<i32>(rowWord(row, K.ROW_SERIAL));
  if (load<i32>(word(K.P_FRAME_SERIALS) + (row << 2)) == serial) return;
  const from = rowStart(row);
  const to = rowEnd(row);
  const firstLook: usize = word(K.P_LOOKS) + (row << (K.ROW_SHIFT + 2));
  const metas = column(K.META);
  const xs = column(K.X);
  const ys = column(K.Y);
  const dxs = column(K.DX);
  const dys = column(K.DY);
  let motion: usize = word(K.P_MOTION) + (row << (K.ROW_SHIFT + 4));
  let seen = i32x4.splat(0);
  for (let at = from, looks = firstLook; at < to; at += 16, motion += 64, looks += 16) {
    const meta = v128.load(metas + at);
    seen = v128.or(seen, meta);
    v128.store(looks, f32x4.convert_i32x4_s(v128.and(v128.and(meta, isBullet(meta)), vector(K_LOOK))));
    writeMotion(motion, v128.load(xs + at), v128.load(ys + at), v128.load(dxs + at), v128.load(dys + at));
  }
  if (v128.any_true(v128.and(seen, i32x4.splat(K.STALE)))) showHeadings(from, to, motion - ((to - from) << 2));
  const dressed = v128.any_true(v128.and(seen, vector(K_EXTRA))) && amendLooks(from, to, firstLook);
  store<i32>(word(K.P_FRAME_SERIALS) + (row << 2), serial);
  store<i32>(word(K.P_FRAME_STAMPS) + (row << 2), word(K.P_STAMP));
  store<i32>(word(K.P_FRAME_DRESSED) + (row << 2), <i32>dressed);
}

/** A bullet at rest shows its heading as a displacement too small to see. */
function showHeadings(from: usize, to: usize, motion: usize): void {
  for (let at = from; at < to; at += 16, motion += 64) {
    const dx = v128.load(column(K.DX) + at);
    const dy = v128.load(column(K.DY) + at);
    const atRest = isAtRest(dx, dy);
    if (!v128.any_true(atRest)) continue;
    const degrees = v128.load(column(K.ANGLE) + at);
    writeMotion(
      motion,
      v128.load(column(K.X) + at),
      v128.load(column(K.Y) + at),
      v128.bitselect(f32x4.mul(headingAlong(degrees, false), vector(K_FACING)), dx, atRest),
      v128.bitselect(f32x4.mul(headingAlong(degrees, true), vector(K_FACING)), dy, atRest),
    );
  }
}

export function publish(from: i32, to: i32): void {
  for (let row = from; row < to; row++) publishRow(row);
}
