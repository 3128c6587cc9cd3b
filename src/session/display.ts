import type { Frame, FrameLimits } from "../engine/frame.ts";
import { Pen } from "../engine/pen.ts";
import type { SceneArt } from "../render/art.ts";
import { createRenderer } from "../render/create-renderer.ts";
import { createOverlay } from "../render/overlay.ts";
import type { Renderer, RendererOptions, View } from "../render/renderer.ts";
import { addElement } from "./elements.ts";
import { looksTheSame, NO_ART } from "./scene-art.ts";

type DisplayOptions = Omit<RendererOptions, "canvas" | "limits" | "art"> & Required<Pick<RendererOptions, "onError">>;

/** A canvas and its renderer. It knows when the picture on it is out of date. */
export class Display {
  renderer: Renderer | undefined;
  readonly view: View = { revision: -1, run: 0 };
  art = NO_ART;
  private limits: FrameLimits | undefined;
  /** Whether `renderer` has room for frames of `limits`, and has `art`. */
  private fitted = false;
  private stale = true;
  private drawnBlend = 0;
  private drawnPixelRatio = 0;
  private drawOverlay: ((pen: Pen) => void) | undefined;
  private readonly pen = new Pen();
  private readonly resizes = new ResizeObserver(() => this.invalidate());
  /** Comes first in the container, so that messages lie over every canvas. */
  private readonly layer: HTMLElement;

  constructor(
    container: HTMLElement,
    private readonly options: DisplayOptions,
  ) {
    this.layer = addElement(container, "div", "position: absolute; inset: 0;");
    this.resizes.observe(container);
  }

  /** Call it for each new run. It makes a renderer for frames of this size and this art, unless the present will do. */
  async fit(limits: FrameLimits, art: SceneArt): Promise<void> {
    this.view.run = (this.view.run ?? 0) + 1;
    const sameArt = looksTheSame(art, this.art);
    if (sameArt && limits.sprites === this.limits?.sprites && limits.quads === this.limits.quads) return;
    if (!sameArt) this.art = art;
    this.limits = limits;
    this.fitted = false;
    const canvas = addElement(this.layer, "canvas", "position: absolute; inset: 0; width: 100%; height: 100%;");
    try {
      const renderer = await createRenderer({ ...this.options, canvas, limits, art: this.art });
      const unwanted = this.limits === limits ? this.renderer : renderer;
      unwanted?.dispose();
      unwanted?.canvas.remove();
      if (unwanted === renderer) return;
      this.renderer = renderer;
      this.fitted = this.stale = true;
    } catch (error) {
      canvas.remove();
      if (this.limits === limits) this.options.onError(error instanceof Error ? error : new Error(String(error)));
    }
  }

  setOverlay(draw: ((pen: Pen) => void) | undefined): void {
    this.drawOverlay = draw;
    this.view.overlay = draw && (this.view.overlay ?? createOverlay());
    this.invalidate();
  }

  invalidate(): void {
    this.stale = true;
  }

  needsDrawing(revision: number, blend: number): boolean {
    const moved = revision !== this.view.revision || blend !== this.drawnBlend;
    return this.fitted && (moved || this.stale || devicePixelRatio !== this.drawnPixelRatio);
  }

  draw(frame: Frame, revision: number, blend: number): void {
    const { view, pen } = this;
    view.revision = revision;
    this.drawnBlend = blend;
    this.drawnPixelRatio = devicePixelRatio;
    this.stale = false;
    if (view.overlay) {
      pen.begin(view.overlay);
      this.drawOverlay?.(pen);
    }
    this.renderer?.draw(frame, blend, view);
  }

  dispose(): void {
    this.resizes.disconnect();
    this.renderer?.dispose();
    this.renderer = this.limits = this.drawOverlay = this.view.overlay = undefined;
    this.fitted = false;
  }
}
