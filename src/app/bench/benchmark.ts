import { version } from "../../../package.json";
import { stormScenario } from "../../bench/storm.ts";
import { RENDERER_KINDS, type RendererKind } from "../../render/renderer.ts";
import { ACTIONS } from "../../session/input/bindings.ts";
import { mount } from "../../session/mount.ts";
import type { Session } from "../../session/session.ts";
import { measureCosts, measureKeyDelay, runTrial, targetFrameRate } from "./probes.ts";
import { type Measured, type Report, type Skipped, slowestPart, type Trial } from "./report.ts";
import { bracket, LEAST_COUNT, nextCount } from "./search.ts";

/** Radius-1 dots, as in Deluge. */
const SCALE = 0.5;
const UNBOUND = Object.fromEntries(ACTIONS.map((action) => [action, []]));

export interface BenchmarkOptions {
  readonly picture: HTMLElement;
  /** The most bullets to try. */
  readonly most: number;
  readonly signal: AbortSignal;
  /** These two are called only between trials, so that showing progress is never part of a measurement. */
  onCount(renderer: RendererKind, bullets: number): void;
  onTrial(trial: Trial): void;
  /** Called as each back end finishes, with the results so far. */
  onReport(report: Report): void;
}

const scenarioOf = (bullets: number) => ({ scenario: stormScenario({ bullets, scale: SCALE }) });

async function search(session: Session, targetFps: number, { most, signal, onCount, onTrial }: BenchmarkOptions) {
  const { renderer } = session.stats();
  const trials: Trial[] = [];
  let costs: Measured["costs"] | undefined;
  let outOfMemory = false;
  for (let bullets = nextCount(trials, most); bullets !== undefined; bullets = nextCount(trials, most)) {
    const fault = trials.length > 0 ? await session.load(scenarioOf(bullets)) : undefined;
    outOfMemory = fault?.kind === "memory";
    if (outOfMemory) break;
    onCount(renderer, bullets);
    let trial = await runTrial(session, bullets, targetFps, signal);
    // One stall from elsewhere must not end the rise, so a near miss gets a second try.
    const nearMiss = !trial.held && trial.framesPerSecond > targetFps / 2;
    if (nearMiss) trial = await runTrial(session, bullets, targetFps, signal);
    trials.push(trial);
    onTrial(trial);
    if (!trial.held) costs = await measureCosts(session, trial, signal);
  }

  const { best, failed } = bracket(trials);
  const last = trials[trials.length - 1];
  if (best && (best !== last || outOfMemory)) {
    await session.load(scenarioOf(best.bullets));
    onCount(renderer, best.bullets);
    await runTrial(session, best.bullets, targetFps, signal);
  }
  const keyToFrameMs = await measureKeyDelay(session, signal);
  costs ??= await measureCosts(session, last, signal);
  const limitedBy = failed ? slowestPart(costs.ms) : outOfMemory ? "memory" : "capacity";
  return { bullets: best?.bullets ?? 0, limitedBy, costs, keyToFrameMs, trials } as const;
}

async function measure(kind: RendererKind, targetFps: number, options: BenchmarkOptions): Promise<Measured | Skipped> {
  const session = mount(options.picture, {
    worker: new Worker(new URL("../../../workers/storm.ts", import.meta.url), { type: "module" }),
    ...scenarioOf(LEAST_COUNT),
    renderer: kind,
    controls: { bindings: UNBOUND, padBindings: UNBOUND },
    messages: false,
  });
  const trouble = new AbortController();
  const signal = AbortSignal.any([options.signal, trouble.signal]);
  let notice = "The address of this page asks for the other way of drawing.";
  session.on("notice", (message) => {
    notice = message.replace(/, so .*/, ".");
  });
  session.on("state", ({ fault, graphicsLost }) => {
    if (graphicsLost) trouble.abort(new Error("The browser took the picture away."));
    if (fault && fault.kind !== "memory") trouble.abort(new Error(fault.message));
  });
  try {
    const fault = await session.ready;
    if (session.renderer?.kind !== kind || fault) return { renderer: kind, skipped: fault?.message ?? notice };
    const found = await search(session, targetFps, { ...options, signal });
    const { device, canvas } = session.renderer;
    const { transport } = session.stats();
    return { renderer: kind, device, transport, canvas: { width: canvas.width, height: canvas.height }, ...found };
  } catch (error) {
    if (options.signal.aborted || !trouble.signal.aborted) throw error;
    return { renderer: kind, skipped: trouble.signal.reason.message };
  } finally {
    session.dispose();
  }
}

/** Finds the most bullets that hold the frame rate on each back end. Rejects with the signal's reason if aborted. */
export async function runBenchmark(options: BenchmarkOptions): Promise<void> {
  let report: Report = {
    hailstorm: version,
    date: new Date().toISOString(),
    browser: navigator.userAgent,
    cores: navigator.hardwareConcurrency,
    targetFps: await targetFrameRate(options.signal),
    softwareRendered: false,
    backEnds: [],
  };
  for (const kind of RENDERER_KINDS) {
    const result = await measure(kind, report.targetFps, options);
    options.signal.throwIfAborted();
    const softwareRendered = report.softwareRendered || ("device" in result && result.device.software);
    report = { ...report, softwareRendered, backEnds: [...report.backEnds, result] };
    options.onReport(report);
  }
}
