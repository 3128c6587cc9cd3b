import { type Frame, Header } from "../../../src/engine/frame.ts";
import { isSoftware } from "../../../src/render/backend.ts";
import { type BrowserBenchOptions, CONTENDERS, type ContenderName, type PageResult, type Spread } from "../results.ts";
import { countQuads, difference, readPicture } from "./audit.ts";
import type { Contender, Task } from "./contender.ts";
import { simulateFrames } from "./frames.ts";
import { openHailstorm } from "./hailstorm.ts";
import { dotImage } from "./sprite.ts";

const DISTINCT_FRAMES = 8;
const WARM_UP_FRAMES = 4;

const OPENERS: Record<ContenderName, (task: Task) => Promise<Contender>> = {
  "hailstorm-regl": (task) => openHailstorm(task, "regl"),
  "hailstorm-webgpu": (task) => openHailstorm(task, "webgpu"),
  pixi: async (task) => (await import("./pixi.ts")).openPixi(task),
  phaser: async (task) => (await import("./phaser.ts")).openPhaser(task),
};

interface Entry {
  readonly name: ContenderName;
  readonly canvas: HTMLCanvasElement;
  readonly contender: Contender;
  readonly mainThreadMs: number[];
  readonly wholeFrameMs: number[];
}

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

function spread(samples: readonly number[]): Spread {
  const sorted = samples.slice(WARM_UP_FRAMES).sort((a, b) => a - b);
  return { median: sorted[sorted.length >> 1], min: sorted[0], max: sorted[sorted.length - 1] };
}

async function time({ contender, mainThreadMs, wholeFrameMs }: Entry, frame: Frame): Promise<void> {
  await nextFrame();
  const start = performance.now();
  contender.draw(frame);
  mainThreadMs.push(performance.now() - start);
  await contender.finish();
  wholeFrameMs.push(performance.now() - start);
}

function pictureOf({ contender, canvas }: Entry, frame: Frame): Uint8ClampedArray {
  contender.draw(frame);
  return readPicture(canvas);
}

function deviceOf(canvas: HTMLCanvasElement): PageResult["device"] {
  const gl = canvas.getContext("webgl");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = gl && info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : "unknown";
  return { name, software: isSoftware(name) };
}

async function measure(options: Required<BrowserBenchOptions>, missing: readonly string[]): Promise<PageResult> {
  const { sprites, sizePx } = options;
  const { frames, limits } = simulateFrames(sprites, sizePx, DISTINCT_FRAMES);
  const { header } = frames[0];
  const [width, height, backdrop] = [Header.fieldWidth, Header.fieldHeight, Header.backdropTop].map((at) => header[at]);
  const sprite = dotImage("cyan", sizePx);

  const entries: Entry[] = [];
  const skipped = [];
  for (const name of CONTENDERS) {
    // No canvas is on the page, so that compositing one contender's picture never runs during another's turn.
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    try {
      if (missing.includes(name)) throw new Error("It is not installed. Run npm ci.");
      const contender = await OPENERS[name]({ canvas, width, height, sprites, limits, backdrop, sprite });
      canvas.remove();
      entries.push({ name, canvas, contender, mainThreadMs: [], wholeFrameMs: [] });
    } catch (error) {
      if (name === CONTENDERS[0]) throw error;
      skipped.push({ name, skipped: error instanceof Error ? error.message : String(error) });
    }
  }

  // Contenders take turns, in an order that rotates, so that a busy moment of the machine falls on all alike.
  for (let round = 0; round < WARM_UP_FRAMES + options.frames; round++) {
    for (let turn = 0; turn < entries.length; turn++) {
      await time(entries[(round + turn) % entries.length], frames[round % frames.length]);
    }
  }

  const [ours, oursLater] = [frames[0], frames[frames.length - 1]].map((frame) => pictureOf(entries[0], frame));
  const measured = entries.map((entry) => {
    const quads = countQuads(() => entry.contender.draw(frames[0]));
    const picture = readPicture(entry.canvas);
    const [sameTick, otherTick] = [difference(picture, ours), difference(picture, oursLater)];
    return {
      name: entry.name,
      version: entry.contender.version,
      mainThreadMs: spread(entry.mainThreadMs),
      wholeFrameMs: spread(entry.wholeFrameMs),
      quads,
      pictureDifference: { sameTick, otherTick },
      sameWork: quads >= sprites && sameTick < otherTick / 2,
    };
  });
  return { ...options, width, height, device: deviceOf(entries[0].canvas), contenders: [...measured, ...skipped] };
}

declare global {
  interface Window {
    measureContenders: typeof measure;
  }
}
window.measureContenders = measure;
