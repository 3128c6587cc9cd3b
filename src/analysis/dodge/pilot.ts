/** Flies in legs: look ahead from a snapshot, plan, then really fly the first part of the plan. */
import type { Input } from "../../engine/game.ts";
import type { Snapshot } from "../../engine/simulation-types.ts";
import type { Point } from "../types.ts";
import type { Flight } from "./flight.ts";
import { Forecast } from "./forecast.ts";
import { Planner } from "./planner.ts";

/** Where a leg starts. Legs link backwards, so every attempt of a search shares the past it has in common. */
export interface Leg {
  readonly tick: number;
  readonly place: Point;
  /** Dropped once it is too old to go back to. */
  snapshot: Snapshot | undefined;
  readonly previous: Leg | undefined;
  /** What led here from `previous`, and the ticks among those that read the player or touched it. */
  readonly inputs: readonly Input[];
  readonly reads: readonly number[];
  readonly touches: readonly number[];
  /** What is left of the last plan: the best guess at where later shots will be aimed. */
  readonly guess: readonly Point[];
  /** An index into `COMFORT_PX`: what the last plan managed. */
  readonly comfort: number;
  readonly isOver: boolean;
}

type Plan = Pick<Leg, "guess" | "comfort">;

/** An attempt that could not go on. */
export interface DeadEnd {
  readonly hitAt: number;
  /** The ticks after its last leg that read the player. */
  readonly reads: readonly number[];
}

export interface Orders {
  readonly horizon: number;
  /** The leg ends by this tick. */
  readonly until: number;
  /** Overrides where the player would like to be. */
  readonly lure?: Point;
  /** Flies on through a touch. */
  readonly reckless?: boolean;
  /** Starts from the least comfort, for when the way is likely to be shut. */
  readonly doubtful?: boolean;
}

/** Extra room that a plan keeps if it can, since shots aimed later will not be quite where it expects. */
const COMFORT_PX = [0, 2, 7];
/** A plan changes the aim that it was made to avoid, so a leg is planned again with its failure as the guess. */
const TRIES_PER_LEG = 4;

export function firstLeg(flight: Flight): Leg {
  flight.restore(flight.start);
  const { start: snapshot, place, isOver } = flight;
  const past = { previous: undefined, inputs: [], reads: [], touches: [], guess: [] };
  return { ...past, tick: snapshot.tick, place, snapshot, comfort: COMFORT_PX.length - 1, isOver };
}

/** The legs that led to this one, first to last. */
export function legsTo(last: Leg): Leg[] {
  const legs: Leg[] = [];
  for (let leg: Leg | undefined = last; leg; leg = leg.previous) legs.push(leg);
  return legs.reverse();
}

export class Pilot {
  /**
   * It flies as if the hit radius were larger by `margin`, up to the tick `ticks`.
   * Where it can, it keeps to `guide`: a place for each tick from 0, such as a way found with a smaller margin.
   */
  constructor(
    readonly flight: Flight,
    private readonly margin: number,
    private readonly ticks: number,
    private readonly guide: readonly Point[] = [],
  ) {}

  fly(from: Leg, orders: Orders): Leg | DeadEnd {
    const { snapshot } = from;
    if (!snapshot) throw new Error("This leg is too old to fly from.");
    const ticks = Math.min(orders.horizon, this.ticks - from.tick);
    const wish = orders.lure
      ? Array<Point>(ticks).fill(orders.lure)
      : this.guide.slice(from.tick + 1, from.tick + 1 + ticks);
    let guess = [...from.guess, ...wish.slice(from.guess.length)];
    let comfort = orders.doubtful ? 0 : Math.min(from.comfort + 1, COMFORT_PX.length - 1);
    for (let tries = 1; ; tries++) {
      const within = this.margin + COMFORT_PX[comfort] + this.flight.speed;
      const forecast = new Forecast(this.flight, snapshot, { ticks, guess, within });
      const isContent = wish.length > 0 || !this.flight.hooks.prefer;
      const isGuessGood = isContent && forecast.clearsGuess(this.margin + COMFORT_PX[Math.max(0, comfort - 1)]);
      if (!isGuessGood) [guess, comfort] = this.plan(forecast, comfort, wish);
      // A forecast is exact along its guess, and along any other way until something is aimed.
      const exactTicks = isGuessGood ? ticks : forecast.firstRead;
      if (!isGuessGood && guess.length < Math.min(forecast.length, exactTicks) && !orders.reckless) {
        return { hitAt: from.tick + guess.length + 1, reads: [] };
      }
      const trusted = Math.max(Math.ceil(orders.horizon / 4 / tries), Math.min(exactTicks, orders.horizon >> 1));
      const until = Math.min(from.tick + trusted, orders.until, this.ticks);
      this.flight.restore(snapshot);
      const result = this.follow(from, { guess, comfort }, until, orders.reckless === true);
      if (!("hitAt" in result) || tries === TRIES_PER_LEG) return result;
    }
  }

  isDone(leg: Leg): boolean {
    return leg.isOver || leg.tick >= this.ticks;
  }

  /** Flies on as well as it can until `tick`, touched or not. */
  pushOn(from: Leg, tick: number, horizon: number): Leg {
    let leg = from;
    while (leg.tick < tick && !this.isDone(leg)) {
      const next = this.fly(leg, { horizon, until: tick, reckless: true });
      if (!("hitAt" in next)) leg = next;
    }
    return leg;
  }

  /** The way with the most comfort that lasts the whole forecast, or else the way that lasts longest. */
  private plan(forecast: Forecast, mostComfort: number, wish: readonly Point[]): [Point[], number] {
    const planner = new Planner(forecast);
    for (let comfort = mostComfort; ; comfort--) {
      const layers = planner.reach(this.margin + COMFORT_PX[comfort]);
      if (layers.length <= forecast.length && comfort > 0) continue;
      planner.dropDeadEnds(layers);
      const hasPreference = this.flight.hooks.prefer !== undefined;
      const goal = (index: number) => wish[index] ?? (hasPreference ? forecast.at(index)?.preferred : undefined);
      return [planner.route(layers, goal), comfort];
    }
  }

  private follow(previous: Leg, { guess, comfort }: Plan, until: number, reckless: boolean): Leg | DeadEnd {
    const { flight, margin } = this;
    const { world } = flight;
    const [inputs, reads, touches]: [Input[], number[], number[]] = [[], [], []];
    while (world.tick < until && !flight.isOver && touches.length === 0) {
      inputs.push(flight.step(guess[inputs.length]));
      if (flight.wasRead) reads.push(world.tick);
      if (flight.clearance(margin) >= margin) continue;
      if (!reckless) return { hitAt: world.tick, reads };
      touches.push(world.tick);
    }
    const { place, isOver } = flight;
    const past = { previous, inputs, reads, touches, guess: guess.slice(inputs.length) };
    return { ...past, tick: world.tick, place, snapshot: flight.simulation.snapshot(), comfort, isOver };
  }
}
