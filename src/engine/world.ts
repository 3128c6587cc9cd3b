import { GameBullets } from "./bullets/game-bullets.ts";
import type { Core } from "./core.ts";
import { Refusal } from "./errors.ts";
import { OUTCOMES, type Outcome } from "./frame.ts";
import type { Game, Patterns, World } from "./game.ts";
import { P_TICK } from "./kernels/layout.ts";
import type { ScriptRunner } from "./scripting.ts";
import { Int, Real } from "./state/counters.ts";

const NO_PATTERNS: Patterns = {
  threads: 0,
  signals: [],
  setParam() {},
  aimAt() {},
  start() {
    throw new Refusal("This game has no patterns. Return them from `load`, using compilePatterns.");
  },
};

/** Gives each global a property that reads and writes its place in the shared memory. */
function globalsOver(values: Float64Array, declared: Readonly<Record<string, number>>): World["globals"] {
  const globals = {};
  for (const [index, [name, first]] of Object.entries(declared).entries()) {
    values[index] = first;
    Object.defineProperty(globals, name, {
      enumerable: true,
      get: () => values[index],
      set: (value: number) => {
        values[index] = value;
      },
    });
  }
  // Sealed, so that a misspelt name fails instead of hiding state from snapshots.
  return Object.seal(globals);
}

/** What a game's rules see. */
export class GameWorld implements World {
  readonly scenario;
  readonly field;
  readonly tables: World["tables"];
  readonly globals;
  readonly bullets;
  readonly player;
  readonly patterns: Patterns;
  readonly space;
  readonly effects;
  /** True from the start of a tick until its `advance`. */
  mayAdvance = false;

  constructor(
    private readonly core: Core,
    game: Game,
    readonly data: unknown,
    private readonly scripts: ScriptRunner | undefined,
  ) {
    this.scenario = core.scenario;
    this.field = core.field;
    const tables = Object.keys(game.tables ?? {}).map((name, index) => [name, core.tables[index]]);
    this.tables = Object.fromEntries(tables);
    this.globals = globalsOver(core.globals, game.globals ?? {});
    this.bullets = new GameBullets(core);
    this.player = core.player;
    this.patterns = scripts ?? NO_PATTERNS;
    this.space = core.space;
    this.effects = core.particles;
  }

  get tick(): number {
    return this.core.store.ints[Int.tick];
  }
  get score(): number {
    return this.core.store.reals[Real.score];
  }
  set score(value: number) {
    this.core.store.reals[Real.score] = value;
  }
  get outcome(): Outcome {
    return OUTCOMES[this.core.store.ints[Int.outcome]];
  }
  set outcome(value: Outcome) {
    if (!OUTCOMES.includes(value)) throw new Refusal(`There is no outcome "${value}". Use "won" or "lost".`);
    this.core.store.ints[Int.outcome] = OUTCOMES.indexOf(value);
  }

  random(): number {
    return this.core.random();
  }

  advance(): void {
    if (!this.mayAdvance)
      throw new Refusal("world.advance() runs once in each `step`, and nowhere else. Remove this call.");
    this.mayAdvance = false;
    const { store, tweens, queries, motion, wear } = this.core;
    store.parameters[P_TICK] = this.tick;
    tweens.step();
    queries.reset();
    this.scripts?.runDueScripts();
    motion.step();
    wear.step();
    queries.reset();
  }
}
