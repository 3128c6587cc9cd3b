import type { Frame } from "../../engine/frame.ts";
import { Header, QUAD_FLOATS } from "../../engine/frame.ts";
import { Pen } from "../../engine/pen.ts";
import { createOverlay } from "../../render/overlay.ts";
import { createRenderer, type Renderer } from "../../render/renderer.ts";
import { settings } from "../../ui/settings/settings.ts";
import type { Layer } from "./overlays.ts";

/** Takes pictures of frames off the screen, at a size of its own. */
export class StillCamera {
  private revision = 0;

  /** It takes frames with the limits and the field of `sample`, at `scale` pixels to each of the field's. */
  static async open(sample: Frame, scale: number): Promise<StillCamera> {
    const canvas = document.createElement("canvas");
    canvas.width = scale * sample.header[Header.fieldWidth];
    canvas.height = scale * sample.header[Header.fieldHeight];
    const limits = { sprites: sample.looks.length, quads: sample.quads.length / QUAD_FLOATS, globals: 0, hud: 0 };
    return new StillCamera(await createRenderer({ canvas, limits }));
  }

  private constructor(private readonly renderer: Renderer) {}

  /** A PNG. */
  take(frame: Frame, layers: readonly Layer[] = []): Promise<Blob> {
    const overlay = layers.length > 0 ? createOverlay() : undefined;
    const pen = new Pen();
    if (overlay) pen.begin(overlay);
    for (const layer of layers) layer(pen, frame);
    this.renderer.draw(frame, 1, { revision: ++this.revision, overlay, colorBlind: settings.peek().colorBlind });
    return this.renderer.capture();
  }

  close(): void {
    this.renderer.dispose();
  }
}
