import { Header } from "../../../src/engine/frame.ts";
import { isSoftware } from "../../../src/render/backend.ts";
import {
  type BrowserBenchOptions,
  CONTENDERS,
  type ContenderName,
  OWN_STYLES,
  type PageResult,
  type Spread,
} from "../results.ts";
import { countQuads, difference, readPicture } from "./audit.ts";
import type { Contender, Task } from "./contender.ts";
import { DOT_PX, type FrameSource, openFrames } from "./frames.ts";
import { openHailstorm } from "./hailstorm.ts";
import { dotImage } from "./sprite.ts";

/** The pictures that should differ are this far apart. */
const TICKS_APART = 7;
const WARM_UP_FRAMES = 8;

const OPENERS: Record<ContenderName, (task: Task) => Promise<Contender>> = {
  "hailstorm-regl": (task) => openHailstorm(task, "regl"),
  "hailstorm-webgpu": (task) => openHailstorm(task, "webgpu"),
  "regl-own-styles": (task) => openHailstorm(task, "regl", OWN_STYLES),
  pixi: async (task) => (await import("./pixi.ts")).openPixi(task),
  phaser: async (task) => (await import("./phaser.ts")).openPhaser(task),
};

interface Entry {
  readonly name: ContenderName;
  readonly canvas: HTMLCanvasElement;
  readonly contender: Contender;
  readonly source: FrameSource;
  readonly mainThreadMs: number[];
  readonly wholeFrameMs: number[];
}

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

function spread(samples: readonly number[]): Spread {
  const sorted = samples.slice(WARM_UP_FRAMES).sort((a, b) => a - b);
  return { median: sorted[sorted.length >> 1], min: sorted[0], max: sorted[sorted.length - 1] };
}

async function time({ contender, source, mainThreadMs, wholeFrameMs }: Entry): Promise<void> {
  source.step();
  await nextFrame();
  const start = performance.now();
  contender.draw(source.frame);
  mainThreadMs.push(performance.now() - start);
  await contender.finish();
  wholeFrameMs.push(performance.now() - start);
}

function pictureOf({ contender, canvas, source }: Entry): Uint8ClampedArray {
  contender.draw(source.frame);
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
  const names = CONTENDERS.filter((name, index) => index === 0 || options.against.includes(name));
  const sources = names.map((name) => {
    const styles = name === "regl-own-styles" ? OWN_STYLES : 0;
    return openFrames({ bullets: sprites, scale: sizePx / DOT_PX, styles }, name === "pixi" || name === "phaser");
  });
  const [{ frame, limits }] = sources;
  const { header } = frame;
  const [width, height, backdrop] = [Header.fieldWidth, Header.fieldHeight, Header.backdropTop].map((at) => header[at]);
  const sprite = dotImage("cyan", sizePx);

  const entries: Entry[] = [];
  const skipped = [];
  for (const [index, name] of names.entries()) {
    // No canvas is on the page, so that compositing one contender's picture never runs during another's turn.
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    try {
      if (missing.includes(name)) throw new Error("It is not installed. Run npm ci.");
      const contender = await OPENERS[name]({ canvas, width, height, sprites, limits, backdrop, sprite });
      canvas.remove();
      entries.push({ name, canvas, contender, source: sources[index], mainThreadMs: [], wholeFrameMs: [] });
    } catch (error) {
      if (name === CONTENDERS[0]) throw error;
      skipped.push({ name, skipped: error instanceof Error ? error.message : String(error) });
    }
  }

  // Contenders take turns, in an order that rotates, so that a busy moment of the machine falls on all alike.
  for (let round = 0; round < WARM_UP_FRAMES + options.frames; round++) {
    for (let turn = 0; turn < entries.length; turn++) {
      await time(entries[(round + turn) % entries.length]);
    }
  }

  const lastDrawn = entries.map((entry) => {
    const quads = countQuads(() => entry.contender.draw(entry.source.frame));
    return { entry, quads, picture: readPicture(entry.canvas) };
  });
  for (let tick = 0; tick < TICKS_APART; tick++) entries[0].source.step();
  const [ours, oursLater] = [lastDrawn[0].picture, pictureOf(entries[0])];
  const measured = lastDrawn.map(({ entry, quads, picture }) => {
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
