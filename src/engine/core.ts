import { Access } from "./bullets/access.ts";
import { Bodies } from "./bullets/bodies.ts";
import { Compactor } from "./bullets/compactor.ts";
import { Extras } from "./bullets/extras.ts";
import { FrameWriter } from "./bullets/frame-writer.ts";
import { HazardList } from "./bullets/hazards.ts";
import { Lasers } from "./bullets/lasers.ts";
import { Motion } from "./bullets/motion.ts";
import { PlayerBody } from "./bullets/player.ts";
import { Spawner } from "./bullets/spawner.ts";
import { Tweens } from "./bullets/tweens.ts";
import { MOST_PARTICLES, Particles } from "./effects.ts";
import { Refusal } from "./errors.ts";
import { type FrameLimits, frameBytes, viewFrame } from "./frame.ts";
import type { Game, Scenario, Setup } from "./game.ts";
import * as K from "./kernels/layout.ts";
import { DEFAULT_CAPACITY, limitsFor } from "./limits.ts";
import { LOOK_COLOR_MASK, LOOK_COLOR_SHIFT, STYLE_RADIUS_PX } from "./looks.ts";
import { drawAt, STREAM_STEP } from "./math/random.ts";
import type { SimulationOptions } from "./simulation-types.ts";
import type { Size } from "./space/grid.ts";
import { allocateBulletGrid, BulletQueries } from "./space/queries.ts";
import { hasCircles, SpaceMemory, TableSpace } from "./space/space.ts";
import { Int } from "./state/counters.ts";
import { Heap } from "./state/heap.ts";
import { bindKernels } from "./state/kernels.ts";
import { type Allocator, createMemory } from "./state/memory.ts";
import { roundUp, Store } from "./state/store.ts";
import { GameTable } from "./state/tables.ts";

const DEFAULT_FIELD: Size = { width: 480, height: 640 };
const DEFAULT_CULL_MARGIN = 64;

/** Everything that takes room in a world's memory. */
class Layout {
  readonly store;
  readonly globals;
  readonly tables;
  readonly bulletGrid;
  readonly spaceMemory;
  readonly frameLimits: FrameLimits;
  readonly frameAddresses;

  constructor(allocator: Allocator, game: Game, setup: Setup, capacity: number, frames: number) {
    const limits = limitsFor(capacity);
    this.store = new Store(allocator, limits);
    const globals = Object.keys(game.globals ?? {}).length;
    this.globals = allocator.array(Float64Array, globals);
    this.tables = Object.entries(game.tables ?? {}).map(
      ([name, spec]) => new GameTable(allocator, setup.rows?.[name] ?? spec.capacity, spec.columns),
    );
    this.bulletGrid = allocateBulletGrid(allocator, this.store);
    this.spaceMemory = new SpaceMemory(allocator, (this.tables as object[]).filter(hasCircles));
    this.frameLimits = {
      sprites: roundUp(this.store.slots, 4096),
      quads: roundUp((setup.shapes ?? 4096) + MOST_PARTICLES + limits.lasers + limits.trailPoints, 1024),
      globals,
      hud: setup.hud ?? 256,
    };
    this.frameAddresses = Array.from({ length: frames }, () => allocator.bytes(frameBytes(this.frameLimits)));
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
  readonly kernels;
  readonly heap;
  readonly compactor;
  readonly writer;
  readonly bodies;
  readonly extras;
  readonly queries;
  readonly access;
  readonly tweens;
  readonly particles;
  readonly spawner;
  readonly lasers;
  readonly player;
  readonly departed;
  readonly motion;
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
      (allocator) => new Layout(allocator, game, setup, capacity, options.frames ?? 0),
      options.recycled,
    );
    const { store } = parts;
    const kernels = bindKernels(memory);
    this.field = field;
    this.memory = memory;
    this.store = store;
    this.kernels = kernels;
    this.globals = parts.globals;
    this.tables = parts.tables;
    this.frameLimits = parts.frameLimits;
    this.frames = parts.frameAddresses.map((address) => viewFrame(memory.buffer, address, parts.frameLimits));
    this.describeToKernels(setup.cullMargin ?? DEFAULT_CULL_MARGIN);
    store.ints[Int.randomCounter] = scenario.seed ?? 1;

    this.heap = new Heap(store);
    this.compactor = new Compactor(store, kernels, options.compactionBudget);
    this.writer = new FrameWriter(store, kernels, this.compactor);
    this.bodies = new Bodies(store, this.compactor, this.writer);
    this.extras = new Extras(store, this.heap, this.bodies);
    this.queries = new BulletQueries(store, kernels, parts.bulletGrid, this.compactor, field);
    this.access = new Access(store, this.bodies, this.extras, (slot) => this.queries.noteMoved(slot));
    this.tweens = new Tweens(store, kernels, this.bodies, this.extras, this.access);
    this.particles = new Particles(this.frames.length > 0, store.ints);
    this.spawner = new Spawner(store, kernels, this.bodies, this.extras, this.access, this.particles);
    this.lasers = new Lasers(store, this.bodies, this.extras);
    this.player = new PlayerBody(store, this.bodies, field, setup.steering ?? game.steering);
    this.departed = new HazardList(store, this.bodies, this.extras, this.lasers);
    this.motion = new Motion(this);
    this.space = new TableSpace(parts.spaceMemory, store, kernels, this.bodies, this.compactor, field);
  }

  random(): number {
    const { ints } = this.store;
    ints[Int.randomCounter] += STREAM_STEP;
    return this.scenario.rand ?? drawAt(ints[Int.randomCounter]);
  }

  /** Makes a bullet vanish in a spark. */
  cancel(slot: number, amongBullets: number): void {
    const { x, y, meta } = this.store;
    const color = (meta[slot] & LOOK_COLOR_MASK) >> LOOK_COLOR_SHIFT;
    if (meta[slot] & K.STYLE) this.particles.cancelSpark(x[slot], y[slot], color, amongBullets);
    this.bodies.vanish(slot);
  }

  private describeToKernels(cullMargin: number): void {
    const { store, field } = this;
    const { parameters, floatParameters } = store;
    parameters[K.P_COLUMNS] = store.floatColumns.byteOffset;
    parameters[K.P_COLUMN_STRIDE] = 4 * store.columnStride;
    parameters[K.P_SLOT_OF_ID] = store.slotOfId.byteOffset;
    parameters[K.P_LIST] = store.list.byteOffset;
    floatParameters[K.P_WIDTH] = field.width;
    floatParameters[K.P_HEIGHT] = field.height;
    floatParameters[K.P_MARGIN] = Math.max(0, cullMargin);
    floatParameters[K.P_LOW] = -floatParameters[K.P_MARGIN];
    floatParameters[K.P_RIGHT] = field.width + floatParameters[K.P_MARGIN];
    floatParameters[K.P_BOTTOM] = field.height + floatParameters[K.P_MARGIN];
    floatParameters.set(STYLE_RADIUS_PX, K.P_STYLE_RADII);
  }
}
