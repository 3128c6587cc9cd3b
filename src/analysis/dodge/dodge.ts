/** Whether a player can get through a run unhit, and with how much room. */

import { arena } from "../../arena/arena.ts";
import type { Scenario } from "../../engine/game.ts";
import type { DodgeResult, DodgeSettings } from "../types.ts";
import { Flight } from "./flight.ts";
import { Forecast } from "./forecast.ts";
import { firstLeg, type Leg, legsTo, Pilot } from "./pilot.ts";
import { Planner } from "./planner.ts";
import { proveImpossible } from "./proof.ts";
import { findSafeSpots, isSafeToStand } from "./safe-spots.ts";
import { type Attempt, search } from "./search.ts";
import { MOST_CLEARANCE_PX, type Witness, witness, witnessInputs } from "./witness.ts";

type Progress = NonNullable<DodgeSettings["onProgress"]>;

const HORIZON_TICKS = 64;
/** The work that detours may take for every 600 ticks: to find any way, and at each try for a roomier one. */
const SEARCH_BUDGET = 4e9;
const WIDENING_BUDGET = 0.25e9;
/** For all those tries together, which only a huge crowd reaches. */
const MOST_WIDENING_WORK = 8e9;
/** A finer grid is tried only where the usual one took less work than this. */
const REFINING_BUDGET = 0.8e9;
const MOST_PLAN_BYTES = 512 * 1024 * 1024;
/** A way that leaves at the last moment hides where the real pinch is, so it is flown this much earlier. */
const LEAD_TICKS = 24;

/** Halves the range of margins down to `precision`. `attempt` gives the margin it achieved, or undefined. */
function widen(known: number, precision: number, progress: Progress, attempt: (margin: number) => number | undefined) {
  let [low, high] = [known, MOST_CLEARANCE_PX];
  for (let round = 0; high - low > precision; round++) {
    progress(0.4 + Math.min(0.45, round * 0.06), "clearance");
    // Having come this far without a failure, the cap itself is likely to hold.
    const margin = round === 1 && high === MOST_CLEARANCE_PX ? high : (low + high) / 2;
    const achieved = attempt(margin);
    if (achieved === undefined) high = Math.min(margin, MOST_CLEARANCE_PX - precision / 2);
    else low = Math.max(margin, achieved);
  }
  return low;
}

/** The roomiest way through a run whose bullets ignore the player. */
function solveFixed(flight: Flight, planner: Planner, progress: Progress): Witness | undefined {
  const margin = widen(0, 0.5, progress, (tried) => (planner.survives(tried) ? tried : undefined));
  const layers = planner.reach(margin);
  planner.dropDeadEnds(layers);
  const late = planner.route(layers, () => undefined);
  const early = planner.route(layers, (index) => late[Math.min(index + LEAD_TICKS, late.length - 1)]);
  const flown = witness(flight, early.length, (index) => flight.step(early[index]));
  return flown.clearancePx >= 0 ? flown : undefined;
}

const isThrough = (flight: Flight, flown: Witness, ticks: number): boolean =>
  flown.clearancePx >= 0 && (flown.inputs.length === ticks || flight.isOver);

/** The roomiest way that the search finds, or else its longest attempt. */
function solveAimed(flight: Flight, ticks: number, progress: Progress): { flown: Witness; survived: boolean } {
  const fly = (pilot: Pilot, budget: number, onProgress?: (tick: number) => void): Attempt =>
    search(pilot, firstLeg(flight), {
      horizon: HORIZON_TICKS,
      budget: budget * Math.max(0.6, ticks / 600),
      onProgress,
    });
  const replay = (last: Leg): Witness =>
    witnessInputs(
      flight,
      legsTo(last).flatMap((leg) => leg.inputs),
    );

  const pilot = new Pilot(flight, 0, ticks);
  const first = fly(pilot, SEARCH_BUDGET, (tick) => progress(0.1 + (0.3 * tick) / ticks, "path"));
  let flown = replay(first.deadEnd ? pilot.pushOn(first.last, first.deadEnd.hitAt, HORIZON_TICKS) : first.last);
  if (!isThrough(flight, flown, ticks)) return { flown, survived: false };
  const workLimit = flight.work + MOST_WIDENING_WORK * Math.max(1, ticks / 600);
  widen(flown.clearancePx, 1.5, progress, (margin) => {
    if (flight.work > workLimit) return undefined;
    const { last, deadEnd } = fly(new Pilot(flight, margin, ticks, flown.path), WIDENING_BUDGET);
    if (deadEnd) return undefined;
    const roomier = replay(last);
    if (!isThrough(flight, roomier, ticks)) return undefined;
    flown = roomier;
    return flown.clearancePx;
  });
  return { flown, survived: true };
}

/** Settles the part of the run before anything reads the player: a planner that gets through it, or a proof. */
function settleFixed(forecast: Forecast, progress: Progress): Planner | number | undefined {
  const { flight } = forecast;
  for (const [cellsPerTick, parts] of [
    [3, 5],
    [8, 10],
  ]) {
    const workBefore = flight.work;
    const planner = new Planner(forecast, cellsPerTick);
    if (planner.survives(0)) return planner;
    progress(0.05, "proof");
    const tick = proveImpossible(forecast, parts);
    if (tick !== undefined || flight.work - workBefore > REFINING_BUDGET) return tick;
  }
  return undefined;
}

/**
 * "survivable" comes with inputs that were played unhit in the real simulation, and "impossible" with a proof.
 * The proof knows when a script reads the player, but not when a game's own rules do. Throws if a script fails.
 */
export function analyseDodge(scenario: Scenario, settings: DodgeSettings): DodgeResult {
  const { game = arena, ticks } = settings;
  let done = 0;
  const progress: Progress = (fraction, part) => {
    done = Math.max(done, fraction);
    settings.onProgress?.(done, part);
  };
  progress(0, "path");
  // Hits change nothing in the arena, so it is watched exactly as it is played.
  const flight = new Flight(game, scenario, game === arena ? { shield() {}, ...settings } : settings);
  const forecast = new Forecast(flight, flight.start, { ticks, untilRead: true });
  const settled = settleFixed(forecast, progress);
  if (typeof settled === "number" && !isSafeToStand(flight, forecast.from, settled)) {
    progress(1, "proof");
    const nowhere = { clearancePx: 0, path: [forecast.from], inputs: [], safeSpots: [] };
    return { verdict: "impossible", aimed: false, impossibleAtTick: settled, ...nowhere };
  }

  const aimed = forecast.isAimed;
  const canPlanWhole = !aimed && settled instanceof Planner && settled.bytes <= MOST_PLAN_BYTES;
  const planned = canPlanWhole ? solveFixed(flight, settled, progress) : undefined;
  const { flown, survived } =
    planned && isThrough(flight, planned, ticks)
      ? { flown: planned, survived: true }
      : solveAimed(flight, ticks, progress);
  progress(0.85, "safe spots");
  const safeSpots = findSafeSpots(flight, ticks, aimed ? undefined : forecast);
  progress(1, "safe spots");
  const { path, inputs, tightest } = flown;
  if (!survived) return { verdict: "unknown", aimed, clearancePx: 0, path, inputs, safeSpots };
  const clearancePx = Math.floor(flown.clearancePx * 10 + 1e-3) / 10;
  return { verdict: "survivable", aimed, clearancePx, tightest, path, inputs, safeSpots };
}
