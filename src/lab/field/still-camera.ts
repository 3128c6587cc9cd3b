import type { Frame } from "../../engine/frame.ts";
import { Header, QUAD_FLOATS } from "../../engine/frame.ts";
import { Pen } from "../../engine/pen.ts";
import type { SceneArt } from "../../render/art.ts";
import { createRenderer } from "../../render/create-renderer.ts";
import { createOverlay } from "../../render/overlay.ts";
import type { Renderer } from "../../render/renderer.ts";
import { settings } from "../../ui/settings/settings.ts";
import type { Layer } from "./overlays.ts";

/** Takes pictures of frames off the screen, at a size of its own. */
export class StillCamera {
  private revision = 0;
  private overlay: Frame | undefined;

  /** It takes frames with the limits and the field of `sample`, at `scale` pixels to each of the field's. */
  static async open(sample: Frame, scale: number, art?: SceneArt): Promise<StillCamera> {
    const canvas = document.createElement("canvas");
    canvas.width = scale * sample.header[Header.fieldWidth];
    canvas.height = scale * sample.header[Header.fieldHeight];
    const limits = { sprites: sample.rows.looks.length, quads: sample.quads.length / QUAD_FLOATS, globals: 0, hud: 0 };
    return new StillCamera(await createRenderer({ canvas, limits, art }));
  }

  private constructor(private readonly renderer: Renderer) {}

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  /** A PNG. */
  take(frame: Frame, layers: readonly Layer[] = []): Promise<Blob> {
    this.draw(frame, layers);
    return this.renderer.capture();
  }

  draw(frame: Frame, layers: readonly Layer[]): void {
    if (layers.length > 0) this.overlay ??= createOverlay();
    const overlay = layers.length > 0 ? this.overlay : undefined;
    const pen = new Pen();
    if (overlay) pen.begin(overlay);
    for (const layer of layers) layer(pen, frame);
    this.renderer.draw(frame, 1, { revision: ++this.revision, overlay, colorBlind: settings.peek().colorBlind });
  }

  close(): void {
    this.renderer.dispose();
  }
}
