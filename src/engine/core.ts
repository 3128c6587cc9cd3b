import { Access } from "./bullets/access.ts";
import { Bodies } from "./bullets/bodies.ts";
import { Compactor } from "./bullets/compactor.ts";
import { Edges } from "./bullets/edges.ts";
import { Extras } from "./bullets/extras.ts";
import { FrameWriter } from "./bullets/frame-writer.ts";
import { HazardList } from "./bullets/hazards.ts";
import { Lasers } from "./bullets/lasers.ts";
import { Motion } from "./bullets/motion.ts";
import { PlayerBody } from "./bullets/player.ts";
import { Setter } from "./bullets/setter.ts";
import { Spawner } from "./bullets/spawner.ts";
import { Tweens } from "./bullets/tweens.ts";
import { MOST_PARTICLES, Particles } from "./effects.ts";
import { Refusal } from "./errors.ts";
import { DRESS_BYTES, type FrameLimits, QUAD_BYTES, viewWorldFrame, worldFrameBytes } from "./frame.ts";
import type { Game, Scenario, Setup } from "./game.ts";
import { Crew } from "./helpers/crew.ts";
import * as K from "./kernels/layout.ts";
import { DEFAULT_CAPACITY, limitsFor } from "./limits.ts";
import { FIRST_OWN_STYLE, STYLE_RADIUS_PX } from "./looks.ts";
import { drawAt, STREAM_STEP } from "./math/random.ts";
import { MAX_OWN_STYLES } from "./own-art.ts";
import { Property } from "./properties.ts";
import { correctionsFor } from "./rules.ts";
import { DEFAULT_SEED } from "./scenario.ts";
import type { SimulationOptions } from "./simulation-types.ts";
import type { Size } from "./space/grid.ts";
import { placeIndexBytes } from "./space/place-index.ts";
import { BulletQueries } from "./space/queries.ts";
import { Shots } from "./space/shots.ts";
import { hasCircles, SpaceMemory, TableSpace } from "./space/space.ts";
import { tagIndexBytes } from "./space/tag-index.ts";
import { Targets, Wear } from "./space/wear.ts";
import { Int } from "./state/counters.ts";
import { Heap } from "./state/heap.ts";
import { bindKernels } from "./state/kernels.ts";
import { createMemory, measure, type Planner } from "./state/memory.ts";
import { roundUp, Store } from "./state/store.ts";
import { GameTable } from "./state/tables.ts";
import { LOOK_RULES } from "./style-rules.ts";

const DEFAULT_FIELD: Size = { width: 480, height: 640 };
const DEFAULT_CULL_MARGIN = 64;

/** Everything that takes room in a world's memory. */
class Layout {
  readonly store;
  readonly globals;
  readonly tables;
  readonly spaceMemory;
  readonly frameLimits: FrameLimits;
  readonly frameAddresses;

  constructor(planner: Planner, game: Game, setup: Setup, capacity: number, frames: number) {
    const limits = limitsFor(capacity);
    this.store = new Store(planner, limits);
    const globals = Object.keys(game.globals ?? {}).length;
    this.globals = planner.array(Float64Array, globals);
    this.tables = Object.entries(game.tables ?? {}).map(
      ([name, spec]) => new GameTable(planner, setup.rows?.[name] ?? spec.capacity, spec.columns),
    );
    this.spaceMemory = new SpaceMemory(planner, (this.tables as object[]).filter(hasCircles));
    this.frameLimits = {
      sprites: roundUp(this.store.slots, 4096),
      quads: roundUp((setup.shapes ?? 4096) + MOST_PARTICLES + limits.lasers + limits.trailPoints, 1024),
      usualLaserQuads: (limits.lasers + limits.trailPoints) >> 2,
      spareQuads: ((3 * (limits.lasers + limits.trailPoints)) >> 2) & ~1023,
      globals,
      hud: setup.hud ?? 256,
    };
    this.frameAddresses = Array.from({ length: frames }, () => planner.bytes(worldFrameBytes(this.frameLimits)));
    planner.reserve(frames * (DRESS_BYTES * this.frameLimits.sprites + QUAD_BYTES * this.frameLimits.quads + 256));
    planner.reserve(
      tagIndexBytes(this.store) + placeIndexBytes(this.store) + measure((plan) => new Targets(plan, capacity)).used,
    );
  }
}

/** The engine's parts for one world, wired together. */
export class Core {
  readonly field: Size;
  readonly memory;
  readonly store;
  readonly globals;
  readonly tables;
  readonly frameLimits;
  readonly frames;
  readonly crew;
  readonly kernels;
  readonly rowKernels;
  readonly corrections;
  /** Their names, in the order of their numbers. */
  readonly ownStyles: readonly string[];
  readonly heap;
  readonly compactor;
  readonly writer;
  readonly bodies;
  readonly extras;
  readonly queries;
  readonly access;
  readonly tweens;
  readonly setter;
  readonly particles;
  readonly spawner;
  readonly lasers;
  readonly player;
  readonly departed;
  readonly edges;
  readonly motion;
  readonly shots;
  readonly wear;
  readonly space;

  constructor(
    game: Game,
    readonly scenario: Scenario,
    setup: Setup,
    options: SimulationOptions,
  ) {
    const field = setup.field ?? DEFAULT_FIELD;
    if (!(field.width > 0 && field.height > 0 && field.width + field.height < 1e6)) {
      throw new Refusal(`The field is ${field.width} × ${field.height}. Give a width and a height of some pixels.`);
    }
    const capacity = scenario.capacity ?? setup.capacity ?? DEFAULT_CAPACITY;
    const { memory, parts } = createMemory(
      (planner) => new Layout(planner, game, setup, capacity, options.frames ?? 0),
      options.recycled,
    );
    const { store } = parts;
    this.crew = new Crew(memory, options.threads ?? 1);
    const { kernels, rowKernels } = bindKernels(memory, this.crew);
    this.field = field;
    this.memory = memory;
    this.store = store;
    this.kernels = kernels;
    this.rowKernels = rowKernels;
    this.corrections = correctionsFor(scenario);
    this.ownStyles = this.defineStyles(setup);
    this.globals = parts.globals;
    this.tables = parts.tables;
    this.frameLimits = parts.frameLimits;
    this.frames = parts.frameAddresses.map((address) => viewWorldFrame(memory, address, parts.frameLimits));
    this.describeToKernels(setup.cullMargin ?? DEFAULT_CULL_MARGIN);
    store.ints[Int.randomCounter] = scenario.seed ?? DEFAULT_SEED;

    this.heap = new Heap(store);
    this.writer = new FrameWriter(store, this.frames, this.frameLimits, 2 * Math.max(field.width, field.height));
    this.compactor = new Compactor(store, kernels, this.writer, options.compactionBudget);
    this.bodies = new Bodies(store, this.compactor, this.writer);
    this.extras = new Extras(store, this.heap, this.bodies);
    this.queries = new BulletQueries(store, kernels, this.compactor, field);
    this.access = new Access(store, kernels, this.bodies, this.extras);
    this.tweens = new Tweens(store, kernels, this.bodies, this.extras, this.access);
    this.setter = new Setter(this);
    this.particles = new Particles(this.frames.length > 0, store.ints);
    this.spawner = new Spawner(store, kernels, this.bodies, this.extras, this.access, this.particles);
    this.lasers = new Lasers(store, this.bodies, this.extras);
    this.player = new PlayerBody(store, this.bodies, field, setup.steering ?? game.steering);
    this.departed = new HazardList(store, this.bodies, this.extras, this.lasers);
    this.edges = new Edges(this);
    this.motion = new Motion(this);
    this.shots = new Shots(store, kernels, this.compactor, this.corrections);
    this.wear = new Wear(this);
    this.space = new TableSpace(parts.spaceMemory, kernels, this.bodies, this.shots, field);
  }

  random(): number {
    const { ints } = this.store;
    ints[Int.randomCounter] += STREAM_STEP;
    return this.scenario.rand ?? drawAt(ints[Int.randomCounter]);
  }

  /** Makes a bullet vanish in a spark. */
  cancel(slot: number, amongBullets: number): void {
    const { x, y, meta } = this.store;
    if (this.particles.enabled && meta[slot] & K.STYLE) {
      this.particles.cancelSpark(x[slot], y[slot], this.access.get(slot, Property.color), amongBullets);
    }
    this.bodies.vanish(slot);
  }

  isSturdy(slot: number): boolean {
    return (this.store.traitsOf(slot) & K.RARE) !== 0 && this.access.get(slot, Property.sturdy) !== 0;
  }

  /** Gives the kernels every style's hit radius, and returns the names of the own ones. */
  private defineStyles({ patterns, styles = {} }: Setup): string[] {
    const own = [
      ...(patterns?.styles ?? []),
      ...Object.entries(styles).map(([name, { radius }]) => ({ name, radius })),
    ];
    if (own.length > MAX_OWN_STYLES)
      throw new Refusal(`There are more own styles than the limit of ${MAX_OWN_STYLES}. Define fewer.`);
    const { styleRadii } = this.store;
    styleRadii.set(STYLE_RADIUS_PX);
    for (const [index, { name, radius }] of own.entries()) {
      if (!LOOK_RULES.radius.accepts(radius))
        throw new Refusal(`The style "${name}" has the radius ${radius}. Give ${LOOK_RULES.radius.wanted}.`);
      styleRadii[FIRST_OWN_STYLE + index] = radius;
    }
    return own.map(({ name }) => name);
  }

  private describeToKernels(cullMargin: number): void {
    const { store, field } = this;
    const { parameters, floatParameters } = store;
    parameters[K.P_COLUMNS] = store.columns.base.byteOffset;
    parameters[K.P_COLUMN_STRIDE] = 4 * store.columns.stride;
    parameters[K.P_COLUMN_COUNT] = store.columns.words.length;
    parameters[K.P_GENERATIONS] = store.generation.byteOffset;
    parameters[K.P_FIRST_TWEENS] = store.firstTween.byteOffset;
    parameters[K.P_HEAP] = store.heapWords.byteOffset;
    parameters[K.P_ROWS] = store.rows.byteOffset;
    parameters[K.P_GONE] = store.gone.byteOffset;
    parameters[K.P_CULLS_BY_SIZE] = Number(this.corrections.cullsBySize);
    parameters[K.P_SLOT_OF_ID] = store.slotOfId.byteOffset;
    parameters[K.P_LIST] = store.list.byteOffset;
    floatParameters[K.P_WIDTH] = field.width;
    floatParameters[K.P_HEIGHT] = field.height;
    floatParameters[K.P_MARGIN] = Math.max(0, cullMargin);
    floatParameters[K.P_LOW] = -floatParameters[K.P_MARGIN];
    floatParameters[K.P_RIGHT] = field.width + floatParameters[K.P_MARGIN];
    floatParameters[K.P_BOTTOM] = field.height + floatParameters[K.P_MARGIN];
  }
}
