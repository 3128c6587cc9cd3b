import type { Renderer, RendererOptions } from "./renderer.ts";

/** Rejects, with a message for the player, when the browser has no WebGL or one of the page's images does not load. */
export async function createRenderer(options: RendererOptions): Promise<Renderer> {
  const { CanvasRenderer } = await import("./canvas-renderer.ts");
  return CanvasRenderer.open(options);
}
