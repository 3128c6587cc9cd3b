import type { DrawCommand, Vec4 } from "regl";
import createRegl from "regl/dist/regl.unchecked.js";
import { type Backend, type BackendSetup, isSoftware } from "../backend.ts";
import { OVERLAY_QUADS } from "../overlay.ts";
import type { Pass, Passes, Program } from "../passes.ts";
import { Commands } from "./commands.ts";
import { attributeFeeds, hasVertexFloatTextures, textureFeeds } from "./feeds.ts";
import { adoptPrograms } from "./programs.ts";

/** How long a lost context is given to come back, before a new canvas is tried. */
const RESTORE_WAIT_MS = 5000;
const LETTERBOX: { color: Vec4 } = { color: [0, 0, 0, 1] };

function openContext(canvas: HTMLCanvasElement): WebGLRenderingContext {
  const gl = canvas.getContext("webgl", {
    alpha: false,
    antialias: false,
    depth: false,
    powerPreference: "high-performance",
  });
  if (gl?.getExtension("ANGLE_instanced_arrays")) return gl;
  throw new Error(
    "This browser has no WebGL, which Hailstorm needs to draw. Turn on graphics acceleration in its settings, or try another browser.",
  );
}

function deviceName(gl: WebGLRenderingContext): string {
  const name = String(gl.getParameter(gl.RENDERER));
  // Firefox gives the real name here, and warns of the extension that the others need.
  const info = name.startsWith("WebKit") ? gl.getExtension("WEBGL_debug_renderer_info") : null;
  return info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : name;
}

function whenRestored(canvas: HTMLCanvasElement): Promise<boolean> {
  return new Promise((resolve) => {
    canvas.addEventListener("webglcontextrestored", () => resolve(true), { once: true });
    setTimeout(resolve, RESTORE_WAIT_MS, false);
  });
}

const pair: Pass[] = [];

/** A program's whole batches and its rest go to regl together, so that it sets their many uniforms once. */
function run({ list, length }: Passes, commandFor: (program: Program) => DrawCommand): void {
  for (let i = 0; i < length; i++) {
    const command = commandFor(list[i].program);
    if (i + 1 < length && list[i + 1].program === list[i].program) {
      pair[0] = list[i];
      pair[1] = list[++i];
      command(pair);
    } else command(list[i]);
  }
}

export function openRegl(setup: BackendSetup): Backend {
  const { canvas, limits, images, camera, uniforms, passes, overlayPasses } = setup;
  const gl = openContext(canvas);
  const contextControl = gl.getExtension("WEBGL_lose_context");
  const regl = createRegl({
    gl,
    extensions: ["ANGLE_instanced_arrays"],
    optionalExtensions: ["OES_texture_float", "EXT_blend_minmax"],
  });
  const mostRecords = Math.max(limits.sprites, limits.quads, OVERLAY_QUADS);
  const feeds = hasVertexFloatTextures(regl, mostRecords)
    ? textureFeeds(regl, mostRecords, images.table)
    : attributeFeeds(regl);
  const { styles, levels } = setup.bullets;
  const palette = uniforms.palette.slice();
  const table = feeds.name === "ATTRIBUTES" && { table: images.table };
  const setArrays = adoptPrograms(gl, { styles, levels, palette, ...table });
  const bullets = feeds.bullets(limits.sprites);
  const quads = feeds.quads(limits.quads);
  const overlayQuads = feeds.quads(OVERLAY_QUADS);
  const name = deviceName(gl);
  const software = isSoftware(name);
  const commands = new Commands(regl, setup, feeds, software);
  const frameCommand = commands.programs(bullets.config, quads.config);
  const overlayCommand = commands.programs(bullets.config, overlayQuads.config);

  // GL counts rows from the bottom.
  const viewport = { x: 0, y: 0, width: 1, height: 1 };
  const inField = regl({ viewport: () => viewport, scissor: { enable: true, box: () => viewport } });
  const flatBackdrop = { color: uniforms.backdropTop as unknown as Vec4 };
  const drawField = (): void => {
    if (uniforms.flatBackdrop) regl.clear(flatBackdrop);
    else commands.backdrop();
    run(passes, frameCommand);
    run(overlayPasses, overlayCommand);
    if (uniforms.flash[3] > 0) commands.flash();
  };

  // regl's own restoring leaves textures empty and instancing wrong, so a new back end is built instead.
  let released = false;
  const release = (): void => {
    if (released) return;
    released = true;
    canvas.removeEventListener("webglcontextlost", onContextLost);
    regl.destroy();
  };
  const onContextLost = (event: Event): void => {
    event.preventDefault();
    release();
    setup.onLost(whenRestored(canvas));
  };
  canvas.addEventListener("webglcontextlost", onContextLost);

  return {
    kind: "regl",
    device: { name, software },
    largestSide: Math.min(regl.limits.maxRenderbufferSize, regl.limits.maxTextureSize),
    uploadFrame(frame, held) {
      bullets.upload(frame, held);
      quads.upload(frame.quads, passes.quads);
    },
    uploadOverlay(overlay) {
      overlayQuads.upload(overlay.quads, overlayPasses.quads);
    },
    draw() {
      // The event that tells of a loss comes a little after it.
      if (gl.isContextLost()) return;
      viewport.x = camera.viewport.x;
      viewport.y = camera.height - camera.viewport.y - camera.viewport.height;
      viewport.width = camera.viewport.width;
      viewport.height = camera.viewport.height;
      // The palettes differ in every colour.
      if (palette[0] !== uniforms.palette[0]) {
        palette.set(uniforms.palette);
        setArrays();
      }
      regl.poll();
      regl.clear(LETTERBOX);
      try {
        inField(drawField);
      } catch (error) {
        // Programs may be compiled as late as their first use.
        setup.onFailed(error as Error);
      }
    },
    async finish() {
      // Browsers return from gl.finish() at once, but reading a pixel has to wait for it.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    },
    dispose() {
      release();
      // Otherwise the context lives until it is collected, and a page may have only about 16.
      if (!gl.isContextLost()) contextControl?.loseContext();
    },
  };
}
