import type { Frame, FrameLimits } from "../engine/frame.ts";
import type { BulletAtlas } from "./atlas/bullet-atlas.ts";
import type { ImageAtlas } from "./atlas/image-atlas.ts";
import type { Camera } from "./camera.ts";
import type { HeldRows } from "./held-rows.ts";
import type { Passes } from "./passes.ts";
import type { Renderer, RendererKind } from "./renderer.ts";
import type { Uniforms } from "./uniforms.ts";

export interface BackendSetup {
  readonly canvas: HTMLCanvasElement;
  readonly limits: FrameLimits;
  readonly bullets: BulletAtlas;
  readonly images: ImageAtlas;
  /** Changed in place before each `draw`. */
  readonly camera: Camera;
  readonly uniforms: Uniforms;
  readonly passes: Passes;
  readonly overlayPasses: Passes;
  /** The back end has freed what it held. `canvasUsable` says, in time, whether a new one can draw on that canvas. */
  readonly onLost: (canvasUsable: Promise<boolean>) => void;
  /** Something went wrong after the back end had opened, so its pictures cannot be trusted. */
  readonly onFailed: (error: Error) => void;
}

/** The part of a renderer that speaks to one graphics API. It lives as long as its context or device. */
export interface Backend {
  readonly kind: RendererKind;
  readonly device: Renderer["device"];
  /** The most device pixels that the canvas may have across. */
  readonly largestSide: number;
  /** Uploads what `passes` draws. Of the bullets, only the rows that `held` says have changed need go. */
  uploadFrame(frame: Frame, held: HeldRows): void;
  /** Uploads what `overlayPasses` draws. */
  uploadOverlay(overlay: Frame): void;
  draw(): void;
  finish(): Promise<void>;
  dispose(): void;
}

export function isSoftware(deviceName: string): boolean {
  return /swiftshader|llvmpipe|softpipe|lavapipe|software|basic render/i.test(deviceName);
}
