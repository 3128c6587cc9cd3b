/** Checks that contenders do the same work. */

const PATCH_PX = 2;

type Counter = (...args: number[]) => number;

const strip = WebGLRenderingContext.TRIANGLE_STRIP;
// Phaser joins the quads of a strip by repeating two indices, so there a quad has six, as it has in a list.
const indexed: Counter = (mode, count, _type, _offset, instances = 1) =>
  instances * (mode === strip ? Math.ceil(count / 6) : count / 6);

/** How many quads `draw` hands to the graphics API in indexed draw calls, which is how every contender draws sprites. */
export function countQuads(draw: () => void): number {
  const instancing = document.createElement("canvas").getContext("webgl")?.getExtension("ANGLE_instanced_arrays");
  const calls: [object | undefined, string, Counter][] = [
    [WebGLRenderingContext.prototype, "drawElements", indexed],
    [WebGL2RenderingContext.prototype, "drawElements", indexed],
    [WebGL2RenderingContext.prototype, "drawElementsInstanced", indexed],
    [instancing && Object.getPrototypeOf(instancing), "drawElementsInstancedANGLE", indexed],
    [globalThis.GPURenderPassEncoder?.prototype, "drawIndexed", (count, instances) => (instances * count) / 6],
  ];
  let quads = 0;
  const restorers = calls.map(([owner, name, counter]) => {
    if (!owner) return () => {};
    const original = Reflect.get(owner, name);
    Reflect.set(owner, name, function (this: unknown, ...args: number[]) {
      quads += counter(...args);
      return original.apply(this, args);
    });
    return () => Reflect.set(owner, name, original);
  });
  try {
    draw();
  } finally {
    for (const restore of restorers) restore();
  }
  return quads;
}

/** The picture just drawn, averaged over small patches so that the way of filtering a sprite does not count. */
export function readPicture(canvas: HTMLCanvasElement): Uint8ClampedArray {
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width / PATCH_PX, height / PATCH_PX).getContext("2d", {
    willReadFrequently: true,
  });
  if (!context) throw new Error("There is no 2D canvas to read the picture into.");
  context.drawImage(canvas, 0, 0, context.canvas.width, context.canvas.height);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;
}

/** The mean difference of a colour channel, from 0 to 255. */
export function difference(a: Uint8ClampedArray, b: Uint8ClampedArray): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) if (i % 4 !== 3) total += Math.abs(a[i] - b[i]);
  return total / (0.75 * a.length);
}
