/** The measurements, each on a running session of the storm. */
import { Header } from "../../engine/frame.ts";
import { TICKS_PER_SECOND } from "../../runtime/protocol.ts";
import type { Session } from "../../session/session.ts";
import type { Measured, Trial } from "./report.ts";

const SETTLE_MS = 350;
const TRIAL_MS = 1000;
/** A rate holds from this share of its target, which allows for the odd late frame. */
const HOLDS = 0.95;
const TIMED_DRAWS = 5;
const PRESSES = 7;
const LONGEST_PRESS_MS = 2000;

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Waits for display frames until `done`, which is given the ms since the call. */
async function frames(signal: AbortSignal, done: (elapsedMs: number) => boolean): Promise<number> {
  const start = performance.now();
  for (;;) {
    await new Promise(requestAnimationFrame);
    signal.throwIfAborted();
    const elapsedMs = performance.now() - start;
    if (done(elapsedMs)) return elapsedMs;
  }
}

/** 60, or the rate of a slower display. A busy page only lengthens frames, so the short ones tell. */
export async function targetFrameRate(signal: AbortSignal): Promise<number> {
  const times: number[] = [];
  await frames(signal, () => times.push(Number(document.timeline.currentTime)) > 20);
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  const rate = Math.round(1000 / gaps.sort((a, b) => a - b)[2]);
  return rate >= 57 ? TICKS_PER_SECOND : rate;
}

export async function runTrial(
  session: Session,
  bullets: number,
  targetFps: number,
  signal: AbortSignal,
): Promise<Trial> {
  // The session tells of a frame only once its new renderer is ready to draw it.
  let shown = 0;
  const stop = session.on("frame", ({ header }) => {
    if (header[Header.liveBullets] === bullets) shown++;
  });
  try {
    await frames(signal, () => shown >= 3);
    await frames(signal, (elapsedMs) => elapsedMs >= SETTLE_MS);
    const firstTick = session.tick;
    let count = 0;
    const seconds = (await frames(signal, (elapsedMs) => ++count > 0 && elapsedMs >= TRIAL_MS)) / 1000;
    const framesPerSecond = count / seconds;
    const ticksPerSecond = (session.tick - firstTick) / seconds;
    const held = framesPerSecond >= HOLDS * targetFps && ticksPerSecond >= HOLDS * TICKS_PER_SECOND;
    const { tickMs, drawMs } = session.stats();
    return { bullets, held, framesPerSecond, ticksPerSecond, tickMs, mainThreadMs: drawMs };
  } finally {
    stop();
  }
}

/** Pauses, and draws the frame again and again: first as it is, and then uploading it each time. */
export async function measureCosts(session: Session, trial: Trial, signal: AbortSignal): Promise<Measured["costs"]> {
  session.pause();
  await frames(signal, () => session.state.paused);
  const view = { revision: -1 };
  const timeDraws = async (uploading: boolean): Promise<number> => {
    const { renderer, frame } = session;
    renderer?.draw(frame, 1, view);
    await renderer?.finish();
    const start = performance.now();
    for (let i = 0; i < TIMED_DRAWS; i++) {
      if (uploading) view.revision--;
      renderer?.draw(frame, i / TIMED_DRAWS, view);
    }
    await renderer?.finish();
    return (performance.now() - start) / TIMED_DRAWS;
  };
  const drawing = Math.min(await timeDraws(false), await timeDraws(false));
  const both = Math.min(await timeDraws(true), await timeDraws(true));
  session.resume();
  // The difference can drown in the noise of drawing, but is never less than the main thread's copy.
  const upload = Math.max(both - drawing, trial.mainThreadMs);
  return { bullets: trial.bullets, ms: { simulation: trial.tickMs, upload, drawing } };
}

/** Presses left and right in turn, and times how long the player takes to move in a drawn frame. */
export async function measureKeyDelay(session: Session, signal: AbortSignal): Promise<number | undefined> {
  const delays: number[] = [];
  for (let press = 0; press < PRESSES; press++) {
    // Real presses fall anywhere between two frames.
    await new Promise((resolve) => setTimeout(resolve, (press / PRESSES) * (1000 / TICKS_PER_SECOND)));
    const [action, way] = press % 2 === 0 ? (["left", -1] as const) : (["right", 1] as const);
    let x = session.frame.header[Header.playerX];
    // The last press may still be moving the player, but only the other way.
    const moved = (): boolean => {
      const before = x;
      x = session.frame.header[Header.playerX];
      return way * (x - before) > 0;
    };
    session.hold(action, true);
    const delayMs = await frames(signal, (elapsedMs) => moved() || elapsedMs > LONGEST_PRESS_MS);
    session.hold(action, false);
    if (delayMs <= LONGEST_PRESS_MS) delays.push(delayMs);
  }
  return delays.length > 0 ? median(delays) : undefined;
}
