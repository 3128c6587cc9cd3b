import type { Game, Scenario } from "../../engine/game.ts";
import type { AutopilotResult, AutopilotSettings } from "../types.ts";
import { Flight } from "./flight.ts";
import { firstLeg, legsTo, Pilot } from "./pilot.ts";
import { search } from "./search.ts";

const DEFAULT_HORIZON = 72;
/** The work for detours until the first touch. Each touch halves it, so that a hopeless game still ends. */
const BUDGET = 16e9;

/** Flies a game for as long as it lasts, dodging all that it can. The inputs, played from the start, are a replay. */
export function flyAutopilot(game: Game, scenario: Scenario, settings: AutopilotSettings): AutopilotResult {
  const { ticks, horizon = DEFAULT_HORIZON, margin = 0, onProgress } = settings;
  const flight = new Flight(game, scenario, settings);
  const pilot = new Pilot(flight, margin, ticks);
  let leg = firstLeg(flight);
  for (let budget = BUDGET; !pilot.isDone(leg); budget = Math.floor(budget / 2)) {
    const { last, deadEnd } = search(pilot, leg, { horizon, budget, onProgress });
    leg = deadEnd ? pilot.pushOn(last, deadEnd.hitAt, horizon) : last;
    // No later detour may go back to before a touch that has been accepted.
    for (let old = leg.previous; old?.snapshot; old = old.previous) old.snapshot = undefined;
  }
  if (leg.snapshot) flight.restore(leg.snapshot);
  const legs = legsTo(leg);
  return {
    inputs: legs.flatMap(({ inputs }) => inputs),
    touchedAt: legs.flatMap(({ touches }) => touches),
    outcome: flight.world.outcome,
    hash: flight.simulation.hash(),
  };
}
