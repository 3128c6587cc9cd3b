import { Core } from "./core.ts";
import { Refusal } from "./errors.ts";
import type { Frame } from "./frame.ts";
import {
  type Command,
  type Game,
  type Input,
  type Json,
  NO_INPUT,
  type Scenario,
  type Setup,
  type World,
} from "./game.ts";
import { WorldInspector } from "./inspector.ts";
import { RIGGED } from "./kernels/layout.ts";
import type { RunArt } from "./own-art.ts";
import { Painter } from "./painter.ts";
import { identityOf, warnOfMisspeltParams, warnOfMisuse } from "./scenario.ts";
import type { RunnablePatterns, ScriptRunner } from "./scripting.ts";
import type { Simulation, SimulationOptions, Snapshot } from "./simulation-types.ts";
import { Int } from "./state/counters.ts";
import { hashState } from "./state/hash.ts";
import { Snapshots } from "./state/snapshot.ts";
import { FIRST_SLOT } from "./state/store.ts";
import { GameWorld } from "./world.ts";

function artOf({ patterns, styles = {}, images = [] }: Setup): RunArt {
  const ofGame = Object.entries(styles).map(([name, { radius }]) => ({ name, radius }));
  const { styles: ofPatterns = [], sounds = [], params = [] } = patterns ?? {};
  return { styles: [...ofPatterns, ...ofGame], sounds, images, params };
}

class GameSimulation implements Simulation {
  readonly world;
  readonly steering;
  readonly memory;
  readonly frameLimits;
  readonly frames;
  readonly events;
  readonly warnings: readonly string[];
  readonly interpreted;
  readonly art: RunArt;
  readonly inspector;
  private readonly core: Core;
  private readonly scripts: ScriptRunner | undefined;
  private readonly painter: Painter;
  private readonly snapshots: Snapshots;

  constructor(
    readonly game: Game,
    scenario: Scenario,
    options: SimulationOptions,
  ) {
    warnOfMisuse(scenario);
    const setup = game.load?.(scenario) ?? {};
    const core = new Core(game, scenario, setup, options);
    this.core = core;
    this.scripts = (setup.patterns as RunnablePatterns | undefined)?.attach(core, options);
    this.world = new GameWorld(core, game, setup.data, this.scripts);
    this.steering = setup.steering ?? game.steering;
    this.memory = core.memory;
    this.frameLimits = core.frameLimits;
    this.frames = core.frames;
    this.events = core.particles.events;
    this.warnings = setup.patterns?.warnings ?? [];
    this.interpreted = setup.patterns?.interpreted ?? [];
    this.art = artOf(setup);
    warnOfMisspeltParams(scenario, this.art.params);
    this.inspector = new WorldInspector(core, game, this.world, this.scripts);
    this.painter = new Painter(core, game, this.world);
    this.snapshots = new Snapshots(core.store, core.globals, core.tables, this.scripts, () =>
      identityOf(game, scenario, core.store.limits.bullets),
    );
    game.init?.(this.world);
    this.settle();
  }

  get wasCommanded(): boolean {
    return this.core.store.ints[Int.wasCommanded] !== 0;
  }

  step(input: Input = NO_INPUT, frame?: Frame): void {
    const { core, world } = this;
    const { ints } = core.store;
    this.drawInto(frame);
    core.particles.beginTick();
    this.scripts?.beginTick();
    core.compactor.step();
    core.player.beginMove();
    world.mayAdvance = true;
    this.game.step(world, input);
    if (world.mayAdvance) world.advance();
    this.settle();
    ints[Int.peak] = Math.max(ints[Int.peak], ints[Int.live]);
    ints[Int.tick]++;
    if (frame) this.painter.paint(frame);
    core.writer.begin(undefined);
  }

  command(command: Command): void {
    this.events.count = 0;
    this.core.store.ints[Int.wasCommanded] = 1;
    this.game.command?.(this.world, command);
    this.settle();
  }

  publish(frame: Frame): void {
    this.drawInto(frame);
    this.painter.paint(frame);
    this.core.writer.begin(undefined);
  }

  snapshot(recycled?: Snapshot): Snapshot {
    return this.snapshots.take(recycled);
  }

  restore(snapshot: Snapshot): void {
    const { core } = this;
    this.snapshots.check(snapshot);
    // A fault may have cut the last tick short.
    core.writer.begin(undefined);
    core.bodies.doomedCount = core.departed.count = 0;
    this.world.mayAdvance = false;
    this.settle();
    core.particles.clear();
    this.snapshots.restore(snapshot);
    this.scripts?.restored();
    core.writer.refilled(FIRST_SLOT, core.store.slots);
  }

  dismissHelpers(): void {
    this.core.crew.dismiss();
  }

  hash(): string {
    return hashState(this.core.store, this.core.kernels, this.core.globals, this.core.tables);
  }

  checkpoint(): Json {
    return this.game.checkpoint?.(this.world) ?? null;
  }

  private drawInto(frame: Frame | undefined): void {
    if (frame && !this.frames.includes(frame))
      throw new Refusal("That frame is not this simulation's. Use one of its `frames`.");
    this.core.writer.begin(frame);
  }

  /** Removes what has died, so that between ticks all state is in the memory. */
  private settle(): void {
    const { store, bodies, tweens, extras, tables, compactor, space, queries } = this.core;
    for (let i = 0; i < bodies.doomedCount; i++) {
      const id = store.doomed[i];
      if (store.firstTask[id] !== 0) this.scripts?.endScripts(id);
      if (store.firstTween[id] !== 0) tweens.removeAll(id);
      if (store.meta[store.slotOfId[id]] & RIGGED) extras.free(store.slotOfId[id]);
      bodies.release(id);
    }
    bodies.doomedCount = 0;
    bodies.swept = false;
    for (let i = 0; i < tables.length; i++) tables[i].squeeze();
    compactor.padEnd();
    space.clear();
    queries.reset();
  }
}

/** Loads a scenario into a new world of this game, ready for its first tick. */
export function createSimulation<T extends NonNullable<Game["tables"]>, G extends NonNullable<Game["globals"]>, Data>(
  game: Game<T, G, Data>,
  scenario: Scenario = {},
  options: SimulationOptions = {},
): Simulation<World<T, G, Data>> {
  return new GameSimulation(game as Game, scenario, options) as Simulation as Simulation<World<T, G, Data>>;
}
