/**
 * A simulated person at a keyboard. It is handed old pictures of the screen and its own place, and nothing else: no
 * world, script or random stream is within its reach, so it cannot know the future.
 */
import { Attention } from "./attention.ts";
import { Dice } from "./dice.ts";
import { type Body, Gist } from "./gist.ts";
import type { Glimpse } from "./glimpse.ts";
import { type Keys, NO_KEYS, type Plan, Plans } from "./plans.ts";
import type { Limits } from "./skills.ts";
import { Threat } from "./threat.ts";

/** It takes in the whole field this often, in ticks. */
const SURVEY_PERIOD = 14;
/** The last two moments of a plan, in ticks from now. */
const SOON = 20;
const HORIZON = 36;
/** It spends its attention in turns, each on the way that looks best so far. */
const ATTENTION_SHARES = [0.5, 0.25, 0.25];

/** A lapse lasts up to this many ticks. Its chance is half the player's most when this many things are near. */
const LONGEST_LAPSE = 28;
const HALF_LOAD = 20;

export interface Ship extends Body {
  readonly x: number;
  readonly y: number;
  readonly focusedSpeed: number;
}

export class SimulatedPlayer {
  private readonly dice: Dice;
  private readonly gist: Gist;
  private readonly attention: Attention;
  private readonly plans: Plans;
  private readonly threat: Threat;
  private plan: Plan = { keys: NO_KEYS, dx: 0, dy: 0, ticks: 0 };
  private ticksToHold: number;
  private surveyAge = SURVEY_PERIOD;

  /** `flight` seeds its slips. */
  constructor(
    private readonly limits: Limits,
    flight: number,
  ) {
    const press = limits.press + limits.jitter / 2;
    const moments = [0, press, 2 * press, SOON, HORIZON];
    this.dice = new Dice(flight);
    this.gist = new Gist(limits, this.dice);
    this.attention = new Attention(limits.reaction, HORIZON);
    this.plans = new Plans(limits, moments);
    this.threat = new Threat(limits, moments, this.dice);
    this.ticksToHold = Math.floor(this.dice.uniform() * limits.press);
  }

  /** The keys for the next tick. `seen` is as old as its reaction time, and `before` is a tick older. */
  act(seen: Glimpse, before: Glimpse, ship: Ship): Keys {
    this.surveyAge++;
    if (--this.ticksToHold > 0) return this.plan.keys;
    const { limits, gist, attention, plans, threat } = this;
    const { x, y } = ship;
    if (this.surveyAge >= SURVEY_PERIOD) {
      gist.survey(seen, before, x, y, ship);
      this.surveyAge = 0;
    }
    plans.begin(x, y, ship, ship.focusedSpeed, this.plan.keys, gist, this.surveyAge);
    attention.notice(seen, x, y);
    this.plan = plans.best();
    for (const share of ATTENTION_SHARES) {
      for (const at of attention.take(share * limits.attention, this.plan)) {
        threat.follow(seen, at, before, x, y);
        plans.avoid(threat);
      }
      this.plan = plans.best();
    }
    this.ticksToHold = limits.press + Math.floor(this.dice.uniform() * (limits.jitter + 1));
    if (this.dice.uniform() < (limits.lapse * attention.load) / (attention.load + HALF_LOAD)) {
      this.ticksToHold += Math.floor(this.dice.uniform() * LONGEST_LAPSE);
    }
    return this.plan.keys;
  }
}
