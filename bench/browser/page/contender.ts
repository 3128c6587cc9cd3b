import type { Frame, FrameLimits } from "../../../src/engine/frame.ts";

/** What every contender is given: the same picture to draw, one device pixel to a field px. */
export interface Task {
  readonly canvas: HTMLCanvasElement;
  readonly width: number;
  readonly height: number;
  readonly sprites: number;
  readonly limits: FrameLimits;
  readonly backdrop: number;
  /** The one sprite, at the size at which it is drawn. */
  readonly sprite: HTMLCanvasElement;
}

export interface Contender {
  readonly version: string;
  /** All that the main thread does for one frame: it places the sprites, uploads them and issues the draw calls. */
  draw(frame: Frame): void;
  /** Resolves when the picture is finished. */
  finish(): Promise<void>;
}

/** Browsers return from `gl.finish()` at once, but reading a pixel has to wait. */
export async function finishGl(gl: WebGLRenderingContext | WebGL2RenderingContext): Promise<void> {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}
