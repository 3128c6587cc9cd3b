import type { Core } from "../../engine/core.ts";
import type { Library, Profile } from "../run/library.ts";
import type { Scheduler } from "../run/scheduler.ts";
import { SCRIPT_MATH } from "../script-math.ts";

/** Every name that generated code can see, besides its own. */
export const BINDING_NAMES = [
  ...["words", "reals", "ints", "current", "passed", "profiled", "shot", "value"],
  ...["xs", "ys", "angles", "windings", "speeds", "metas", "slots", "generations", "ids", "firstTweens"],
  ...["core", "heap", "bodies", "access", "setter", "tweens", "spawner", "queries", "effects"],
  ...["scheduler", "frames", "budget", "library", "math"],
] as const;

export type Bindings = Readonly<Record<(typeof BINDING_NAMES)[number], unknown>>;

export function bindingsFor(
  core: Core,
  scheduler: Scheduler,
  library: Library,
  passedCells: number,
  profile: Profile | undefined,
): Bindings {
  const { store, heap, bodies, access, setter, tweens, spawner, queries } = core;
  return {
    words: store.heapWords,
    reals: store.heapReals,
    ints: store.ints,
    current: scheduler.current,
    // Arguments and results travel through an array, since a float passed to a function is boxed on the heap.
    passed: new Float64Array(passedCells),
    profiled: profile?.steps,
    shot: spawner.shot,
    value: tweens.value,
    xs: store.x,
    ys: store.y,
    angles: store.angle,
    windings: store.windings,
    speeds: store.speed,
    metas: store.meta,
    slots: store.slotOfId,
    generations: store.generation,
    ids: store.id,
    firstTweens: store.firstTween,
    effects: core.particles,
    frames: scheduler.frames,
    budget: scheduler.budget,
    math: Object.values(SCRIPT_MATH),
    ...{ core, heap, bodies, access, setter, tweens, spawner, queries, scheduler, library },
  };
}
