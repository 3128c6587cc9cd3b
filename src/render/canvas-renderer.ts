import { type Frame, Header } from "../engine/frame.ts";
import { FIRST_OWN_STYLE, LASER_COLORED } from "../engine/looks.ts";
import { bulletAtlas } from "./atlas/bullet-atlas.ts";
import { hasPicture, type ImageAtlas, imageAtlas } from "./atlas/image-atlas.ts";
import type { Backend, BackendSetup } from "./backend.ts";
import { type Box, Camera, type Point } from "./camera.ts";
import { HeldRows } from "./held-rows.ts";
import { OVERLAY_QUADS } from "./overlay.ts";
import { Passes } from "./passes.ts";
import type { Renderer, RendererKind, RendererOptions, View } from "./renderer.ts";
import { Uniforms } from "./uniforms.ts";

/** Some drivers give a WebGPU device, then lose it at every draw. So many short-lived ones in a row end the trying. */
const MOST_BRIEF_DEVICES = 3;
const BRIEF_MS = 5000;

/** One notice for them all, since a replay may lack hundreds of pictures. */
function describeStandIns([first, ...others]: readonly string[]): string {
  if (others.length === 0) return `${first} A stand-in is drawn.`;
  return `${first} Stand-ins are drawn for it and ${others.length} more.`;
}

/** All that the back ends share: fitting the canvas, knowing what has changed, falling back and rebuilding. */
export class CanvasRenderer implements Renderer {
  kind: RendererKind;
  canvas: HTMLCanvasElement;
  device = { name: "", software: false };

  private backend: Backend | undefined;
  private disposed = false;
  private connectedAt = 0;
  private briefConnections = 0;
  /** Why WebGPU is not to be tried again. */
  private webGpuFault: Error | undefined;
  private readonly camera = new Camera();
  private readonly uniforms = new Uniforms();
  private readonly passes: Passes;
  private readonly held: HeldRows;
  private readonly overlayPasses = new Passes(0, OVERLAY_QUADS);
  private readonly observer = new ResizeObserver(() => this.refit());
  private pixelRatio = 0;
  private uploadedFrame: Frame | undefined;
  private uploadedRevision = 0;
  private veiled = false;

  static async open(options: RendererOptions): Promise<Renderer> {
    const renderer = new CanvasRenderer(options, await imageAtlas(options.art ?? { images: [] }));
    await renderer.connect();
    if (renderer.images.problems.length > 0) options.onNotice?.(describeStandIns(renderer.images.problems));
    return renderer;
  }

  private constructor(
    private readonly options: RendererOptions,
    private readonly images: ImageAtlas,
  ) {
    this.kind = options.kind ?? "regl";
    this.canvas = options.canvas;
    this.held = new HeldRows(options.limits.sprites);
    const isPictured = (detail: number): boolean => {
      const style = ((detail % LASER_COLORED) >> 1) - FIRST_OWN_STYLE;
      return (detail & 1) === 0 && style >= 0 && hasPicture(images, style);
    };
    this.passes = new Passes(
      options.limits.sprites,
      options.limits.quads,
      images.styleCount > 0 ? isPictured : undefined,
    );
  }

  draw(frame: Frame, blend: number, view: View): void {
    const { backend, camera, held, overlayPasses } = this;
    camera.setField(frame.header[Header.fieldWidth], frame.header[Header.fieldHeight]);
    camera.setLens(view.lens);
    if (!backend) return;
    let changed = devicePixelRatio !== this.pixelRatio && this.fit(backend);
    const fieldArea = camera.fieldWidth * camera.fieldHeight;
    const veiled = (view.backdropOpacity ?? 1) < 1;
    if (frame !== this.uploadedFrame || view.revision !== this.uploadedRevision || veiled !== this.veiled) {
      this.veiled = veiled;
      this.uploadedFrame = frame;
      this.uploadedRevision = view.revision;
      held.update(frame, view.run);
      this.passes.plan(frame, fieldArea, held.dressed, veiled);
      backend.uploadFrame(frame, held);
      changed = true;
    }
    changed ||= overlayPasses.quads > 0;
    overlayPasses.plan(view.overlay, fieldArea);
    if (view.overlay && overlayPasses.quads > 0) {
      backend.uploadOverlay(view.overlay);
      changed = true;
    }
    // A canvas keeps its picture, so a paused game costs nothing.
    if (this.uniforms.update(frame, blend, view, camera) || changed) backend.draw();
  }

  async finish(): Promise<void> {
    await this.backend?.finish();
  }

  toField(clientX: number, clientY: number): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return this.camera.toField(clientX - left, clientY - top);
  }

  toClient(fieldX: number, fieldY: number): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { x, y } = this.camera.toCanvas(fieldX, fieldY);
    return { x: left + x, y: top + y };
  }

  fieldBox(): Box {
    return this.camera.fieldBox();
  }

  async capture(): Promise<Blob> {
    if (!this.backend || !this.uploadedFrame) throw new Error("There is no picture yet. Try again in a moment.");
    const { x, y, width, height } = this.camera.viewport;
    const copy = Object.assign(document.createElement("canvas"), { width, height });
    // A canvas can be read only in the task that drew on it.
    this.backend.draw();
    copy.getContext("2d")?.drawImage(this.canvas, -x, -y);
    const png = await new Promise<Blob | null>((resolve) => copy.toBlob(resolve));
    if (!png) throw new Error("The browser could not make the picture. Try a smaller window.");
    return png;
  }

  dispose(): void {
    this.disposed = true;
    this.observer.disconnect();
    this.backend?.dispose();
    this.backend = this.uploadedFrame = undefined;
  }

  /** Returns whether the canvas changed its size, which empties it. */
  private fit(backend: Backend): boolean {
    const { camera, canvas } = this;
    const { clientWidth, clientHeight } = canvas;
    this.pixelRatio = devicePixelRatio;
    // A hidden or detached canvas has no layout, and keeps the pixels that it has.
    if (clientWidth === 0 || clientHeight === 0) camera.setCanvas(canvas.width, canvas.height, 1, backend.largestSide);
    else camera.setCanvas(clientWidth, clientHeight, devicePixelRatio, backend.largestSide);
    if (canvas.width === camera.width && canvas.height === camera.height) return false;
    canvas.width = camera.width;
    canvas.height = camera.height;
    // Without a size from CSS, the canvas would grow by the pixel ratio at every fit.
    if (canvas.clientWidth !== clientWidth) canvas.style.width = `${clientWidth}px`;
    if (canvas.clientHeight !== clientHeight) canvas.style.height = `${clientHeight}px`;
    return true;
  }

  /** Observers run after the frame's `draw`, so the picture is drawn again or the page would show an empty canvas. */
  private refit(): void {
    if (!this.backend || !this.fit(this.backend) || !this.uploadedFrame) return;
    this.uniforms.setScale(this.camera.scale);
    this.backend.draw();
  }

  private async connect(): Promise<void> {
    const backend = await this.openBackend();
    if (this.disposed) {
      backend.dispose();
      return;
    }
    this.backend = backend;
    this.connectedAt = performance.now();
    this.kind = backend.kind;
    this.device = backend.device;
    this.uploadedFrame = undefined;
    this.held.forget();
    this.fit(backend);
    this.observer.observe(this.canvas);
  }

  private async openBackend(): Promise<Backend> {
    if (this.kind === "webgpu") {
      try {
        if (this.webGpuFault) throw this.webGpuFault;
        if (this.briefConnections >= MOST_BRIEF_DEVICES) throw new Error("it keeps losing its device");
        const { openWebGpu } = await import("./webgpu/backend.ts");
        return await openWebGpu(this.setup());
      } catch (error) {
        const reason = error instanceof Error ? error.message : String(error);
        this.options.onNotice?.(`WebGPU is not available (${reason}), so WebGL (regl) draws instead.`);
      }
    }
    const { openRegl } = await import("./regl/backend.ts");
    try {
      return openRegl(this.setup());
    } catch {
      // A canvas keeps its first context type, and a context may never come back. A new canvas has neither trouble.
      this.replaceCanvas();
      return openRegl(this.setup());
    }
  }

  private setup(): BackendSetup {
    const { canvas, images, camera, uniforms, passes, overlayPasses } = this;
    const { limits } = this.options;
    const onLost = (canvasUsable: Promise<boolean>): void => void this.rebuild(canvasUsable);
    const onFailed = (error: Error): void => this.giveUp(error);
    return {
      canvas,
      limits,
      bullets: bulletAtlas(),
      images,
      camera,
      uniforms,
      passes,
      overlayPasses,
      onLost,
      onFailed,
    };
  }

  /** WebGPU has regl to fall back on. regl has nothing. */
  private giveUp(error: Error): void {
    const { backend } = this;
    if (!backend) return;
    backend.dispose();
    this.backend = undefined;
    if (backend.kind === "regl") this.options.onError?.(error);
    else {
      this.webGpuFault = error;
      void this.rebuild(Promise.resolve(false));
    }
  }

  private replaceCanvas(): void {
    const fresh = this.canvas.cloneNode() as HTMLCanvasElement;
    this.observer.disconnect();
    this.canvas.replaceWith(fresh);
    this.canvas = fresh;
  }

  private async rebuild(canvasUsable: Promise<boolean>): Promise<void> {
    const lost = this.backend;
    this.backend = undefined;
    this.briefConnections = performance.now() - this.connectedAt < BRIEF_MS ? this.briefConnections + 1 : 0;
    this.options.onLost?.();
    const usable = await canvasUsable;
    if (this.disposed) return lost?.dispose();
    if (!usable) this.replaceCanvas();
    try {
      await this.connect();
    } catch (error) {
      if (!this.disposed) this.options.onError?.(error instanceof Error ? error : new Error(String(error)));
      return;
    }
    if (!this.disposed) this.options.onRestored?.();
  }
}
