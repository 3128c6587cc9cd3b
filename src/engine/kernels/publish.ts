import { cosineOf, headingX, headingY, isAtRest, quarterBits, remainder, sineOf } from "./heading";
import { ANGLE, DX, DY, META, X, Y } from "./layout";
import { column, isBullet, K_FACING, K_LOOK, vector } from "./memory";

/** Transposes four bullets into four texels. */
// @inline
export function writeMotion(to: usize, x: v128, y: v128, dx: v128, dy: v128): void {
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
export function writeLooks(to: usize, meta: v128): void {
  v128.store(to, f32x4.convert_i32x4_s(v128.and(meta, vector(K_LOOK))));
}

/** Writes slots [from, to) to a frame as they stand. `motion` and `looks` are the addresses for slot `from`. */
export function publish(from: i32, to: i32, motion: usize, looks: usize): void {
  for (let at: usize = from << 2; at < <usize>(to << 2); at += 16, motion += 64, looks += 16) {
    const meta = v128.load(column(META) + at);
    let dx = v128.load(column(DX) + at);
    let dy = v128.load(column(DY) + at);
    const atRest = isAtRest(dx, dy);
    if (v128.any_true(atRest)) {
      // A bullet at rest shows its heading as a displacement too small to see.
      const degrees = v128.load(column(ANGLE) + at);
      const quarters = quarterBits(degrees);
      const rest = remainder(degrees, quarters);
      const sine = sineOf(rest);
      const cosine = cosineOf(rest);
      dx = v128.bitselect(f32x4.mul(headingX(sine, cosine, quarters), vector(K_FACING)), dx, atRest);
      dy = v128.bitselect(f32x4.mul(headingY(sine, cosine, quarters), vector(K_FACING)), dy, atRest);
    }
    writeMotion(motion, v128.load(column(X) + at), v128.load(column(Y) + at), dx, dy);
    writeLooks(looks, v128.and(meta, isBullet(meta)));
  }
}
