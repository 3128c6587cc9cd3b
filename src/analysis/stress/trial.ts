import { arena } from "../../arena/arena.ts";
import type { Scenario } from "../../engine/game.ts";
import { createSimulation } from "../../engine/simulation.ts";
import type { Simulation, Snapshot } from "../../engine/simulation-types.ts";
import type { LineCost, StressSettings } from "../types.ts";

/** Live bullets after each tick, and the time it took. */
export interface Timeline {
  readonly bullets: number[];
  readonly tickMs: number[];
}

const PROGRESS_PERIOD = 30;

/** A profiled simulation whose player stands still, which can be run again from the start. */
export class Trial {
  readonly simulation: Simulation;
  /** What is blamed when no line can be. */
  readonly file: string;
  private readonly start: Snapshot;

  constructor(
    scenario: Scenario,
    private readonly settings: StressSettings,
  ) {
    const { game = arena } = settings;
    this.file = scenario.entry ?? game.id;
    this.simulation = createSimulation(game, scenario, { profile: true });
    this.start = this.simulation.snapshot();
  }

  /** Runs on to this tick, or to the end of the game. Only `step` lies between the two readings of the clock. */
  run(
    ticks: number,
    timeline: Timeline = { bullets: [], tickMs: [] },
    onTick?: (tick: number) => void,
    bombEvery = this.settings.bombEvery ?? 0,
  ): Timeline {
    const { simulation } = this;
    const { world } = simulation;
    while (world.tick < ticks && world.outcome === "unfinished") {
      if (world.tick > 0 && world.tick % bombEvery === 0) this.bomb();
      const before = performance.now();
      simulation.step();
      const after = performance.now();
      timeline.tickMs.push(after - before);
      timeline.bullets.push(world.bullets.count);
      if (world.tick % PROGRESS_PERIOD === 0) onTick?.(world.tick);
    }
    return timeline;
  }

  rewind(): void {
    this.simulation.restore(this.start);
  }

  repeat(ticks: number): Timeline {
    this.rewind();
    return this.run(ticks);
  }

  /** Totals over every tick that has been run, repeats included. Costliest first. */
  costs(): LineCost[] {
    const costs = new Map<string, { file: string; line: number; fired: number; steps: number }>();
    const profile = this.simulation.inspector.profile();
    for (const kind of ["fired", "steps"] as const) {
      for (const { place, count } of profile[kind]) {
        const { file, line } = place;
        const cost = costs.get(`${line}:${file}`) ?? { file, line, fired: 0, steps: 0 };
        cost[kind] += Math.round(count);
        if (count >= 0.5) costs.set(`${line}:${file}`, cost);
      }
    }
    return [...costs.values()].sort((a, b) => b.fired + b.steps - a.fired - a.steps || a.line - b.line);
  }

  private bomb(): void {
    this.simulation.world.bullets.cancel();
  }
}
