import {
  ALIVE,
  BOUNCING,
  CURVED,
  DRIFTING,
  EXTRA,
  FRIENDLY,
  FROZEN,
  GHOST,
  KEPT,
  LOOK,
  STALE,
  WAITING,
} from "./layout";
import * as at from "./memory";

function setFloats(address: i32, value: f32): void {
  v128.store(address, f32x4.splat(value));
}

function setBits(address: i32, value: i32): void {
  v128.store(address, i32x4.splat(value));
}

/** Writes the kernels' tables. Call it once for each memory. */
export function prepare(): void {
  setFloats(at.K_ONE, 1);
  setFloats(at.K_PER_RIGHT_ANGLE, <f32>(1.0 / 90.0));
  setFloats(at.K_RIGHT_ANGLE, 90);
  setFloats(at.K_ROUNDER, 12582912);
  setFloats(at.K_RADIANS, <f32>(Math.PI / 180.0));
  // Minimax fits on ±π/4, good to float32's last bit or two.
  setFloats(at.K_SIN, -0.16666655);
  setFloats(at.K_SIN + 16, 0.008332161);
  setFloats(at.K_SIN + 32, -0.00019515296);
  setFloats(at.K_COS, -0.49999896);
  setFloats(at.K_COS + 16, 0.041656297);
  setFloats(at.K_COS + 32, -0.0013597823);
  setFloats(at.K_WOUND_UP, 720);
  setFloats(at.K_FACING, 0.0001);
  setBits(at.K_SIZE_BITS, 0x7fffffff);
  setBits(at.K_LISTED_BITS, at.LISTED_BITS);
  setBits(at.K_ALIVE, ALIVE);
  setBits(at.K_LOOK, LOOK);
  setBits(at.K_STEERED, STALE | CURVED | DRIFTING);
  setBits(at.K_STILL, WAITING | FROZEN);
  setBits(at.K_CURVED, CURVED);
  setBits(at.K_DRIFTING, DRIFTING);
  setBits(at.K_EXTRA, EXTRA);
  setBits(at.K_STALE, STALE);
  setBits(at.K_WAITING, WAITING);
  setBits(at.K_KEPT, KEPT);
  setBits(at.K_BOUNCING, BOUNCING);
  setFloats(at.K_HALF, 0.5);
  setBits(at.K_SHOT_BITS, ALIVE | FRIENDLY | GHOST);
  setBits(at.K_SHOT, ALIVE | FRIENDLY);
  store<u64>(at.K_BIT_VALUES, ((<u64>0x80402010) << 32) | 0x08040201);
  for (let lanes = 0; lanes < 16; lanes++) {
    let address = at.K_PACK + (lanes << 4);
    setBits(address, -1);
    for (let lane = 0; lane < 4; lane++) {
      if (((lanes >> lane) & 1) == 0) continue;
      store<i32>(address, 0x03020100 + lane * 0x04040404);
      store<i32>(address - at.K_PACK + at.K_LANE_NUMBERS, lane);
      address += 4;
    }
  }
}
