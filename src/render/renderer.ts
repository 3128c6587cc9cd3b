import type { Frame, FrameLimits } from "../engine/frame.ts";
import type { SceneArt } from "./art.ts";
import type { Box, Lens, Point } from "./camera.ts";

export const RENDERER_KINDS = ["regl", "webgpu"] as const;
export type RendererKind = (typeof RENDERER_KINDS)[number];

export interface RendererOptions {
  /**
   * A new canvas, sized by CSS. The renderer sets its pixel size, and it cannot be used again after `dispose`. Listen
   * for pointers on its parent: a canvas keeps its first context type, so a late fall back to regl replaces it.
   */
  readonly canvas: HTMLCanvasElement;
  readonly limits: FrameLimits;
  /** "regl" by default. */
  readonly kind?: RendererKind;
  readonly art?: SceneArt;
  /** Something that the player should know, such as a fall back to regl, or a picture that has a stand-in. */
  readonly onNotice?: (message: string) => void;
  /** The context or device is gone. `draw` does nothing until `onRestored`. */
  readonly onLost?: () => void;
  readonly onRestored?: () => void;
  /** The renderer could not be rebuilt after a loss, or a shader failed that nothing can replace. */
  readonly onError?: (error: Error) => void;
}

/** How to show a frame. Keep one, and change its fields. */
export interface View {
  /** Change this whenever the frame's content changes. While it and the `Frame` stay the same, nothing is uploaded. */
  revision: number;
  /** The same for all the frames of one simulation, so that only the bullets that have changed are uploaded. */
  run?: number;
  /** Its quads, up to `OVERLAY_QUADS` of them, are drawn over everything but the flash. It is read at every draw. */
  overlay?: Frame | undefined;
  colorBlind?: boolean;
  /** How much of the frame's shake and flash to show, from 0 to 1 (the default). */
  shake?: number;
  flash?: number;
  /** The opacity of friendly shots, and of the backdrop, from 0 to 1 (the default). */
  shotOpacity?: number;
  backdropOpacity?: number;
  /** Replace it to change it. */
  lens?: Lens | undefined;
}

export interface Renderer {
  /** What is drawing now, which after a fall back is not what was asked for. */
  readonly kind: RendererKind;
  readonly canvas: HTMLCanvasElement;
  /** The GPU's name, and whether it is really the CPU. */
  readonly device: { readonly name: string; readonly software: boolean };
  /** Borrows `frame` until it returns. `blend`: 0 is the frame's previous tick, 1 its own. */
  draw(frame: Frame, blend: number, view: View): void;
  /** Resolves when the GPU has finished all that was drawn. */
  finish(): Promise<void>;
  /** From a pointer event's `clientX` and `clientY` to the field last drawn. The result may lie outside it. */
  toField(clientX: number, clientY: number): Point;
  toClient(fieldX: number, fieldY: number): Point;
  /** Where the field lies, in CSS px from the canvas's top left. */
  fieldBox(): Box;
  /** The field as last drawn, without the letterbox, as a PNG. */
  capture(): Promise<Blob>;
  dispose(): void;
}
