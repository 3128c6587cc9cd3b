import { type Frame, type FrameLimits, frameBytes, viewFrame } from "../engine/frame.ts";

export const OVERLAY_QUADS = 32_768;

/** An empty frame for `View.overlay`. Draw into it with a `Pen`. */
export function createOverlay(): Frame {
  const limits: FrameLimits = { sprites: 0, quads: OVERLAY_QUADS, globals: 0, hud: 0 };
  return viewFrame(new ArrayBuffer(frameBytes(limits)), 0, limits);
}
