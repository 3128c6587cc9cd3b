/** All that a run of Perimeter remembers, apart from its shots, which are the engine's bullets. */
import type { World } from "../../../api/game.ts";
import type { PerimeterMap } from "./map.ts";
import { MAX_TOWERS } from "./map-schema.ts";

export { MAX_TOWERS };
export const MAX_CREEPS = 24_576;
export const FULL_HEALTH = 100;

export const tables = {
  creeps: {
    capacity: MAX_CREEPS,
    columns: {
      x: "f32",
      y: "f32",
      radius: "f32",
      dx: "f32",
      dy: "f32",
      /** Indexes `CREEPS`. A popped layer's row goes on as the layer under it. */
      kind: "i32",
      hitsLeft: "i32",
      /** Indexes the map's `waypoints`, or is `AT_BASE`. */
      waypoint: "i32",
      /** How far to the side of the path's middle it walks. */
      aside: "f32",
      distanceToBase: "f32",
      slowPercent: "i32",
      slowTicks: "i32",
      hastePercent: "i32",
      hasteTicks: "i32",
    },
  },
  towers: {
    capacity: MAX_TOWERS,
    columns: {
      x: "f32",
      y: "f32",
      radius: "f32",
      dx: "f32",
      dy: "f32",
      /** Where it was built. Only tanks leave it. */
      homeX: "i32",
      homeY: "i32",
      /** Index `FORMS` and `TARGETINGS`. */
      form: "i32",
      targeting: "i32",
      /** A creep's id. */
      target: "i32",
      facing: "f32",
      /** Ticks until it can fire, and until it can ram. */
      reload: "i32",
      ramReload: "i32",
      shotsInBurst: "i32",
      /** Ticks since it last fired or ignited. */
      sinceAttack: "i32",
    },
  },
  /** Shots that home, pierce, blast or slow. Such a bullet's payload is its id here; a plain one's is 0. */
  shots: {
    capacity: 4096,
    columns: { bullet: "f64", form: "i32", hitsLeft: "i32", target: "i32", targetKind: "i32" },
  },
  /** Which piercing shot has already hit which creep, by their ids. */
  pierced: { capacity: 4096, columns: { shot: "i32", creep: "i32" } },
  casts: { capacity: 64, columns: { x: "f32", y: "f32", slot: "i32", outcome: "i32", age: "i32" } },
  /** Strokes of lightning, kept for drawing. */
  bolts: { capacity: 64, columns: { fromX: "f32", fromY: "f32", toX: "f32", toY: "f32", age: "i32" } },
  /** One row for each of the faction's spells. */
  cooldowns: { capacity: 4, columns: { left: "i32", total: "i32" } },
} as const;

export const AT_BASE = -1;

export const globals = {
  health: FULL_HEALTH,
  points: 150,
  lines: 150,
  polygons: 0,
  /** Earned in this run. */
  experience: 0,
  pops: 0,
  /** 0 until the first wave. */
  wave: 0,
  waveLuck: 0,
  waveSize: 0,
  waveGap: 0,
  spawned: 0,
  /** Ticks until the next creep, or once all are out, until the next wave. */
  spawnTimer: 0,
  /** Counts down from when the base was last hurt. */
  hurtTicks: 0,
};

export interface Rules {
  readonly map: PerimeterMap;
  /** Indexes `FACTIONS`. */
  readonly faction: number;
  readonly sandbox: boolean;
}

export type PerimeterWorld = World<typeof tables, typeof globals, Rules>;

/** Layers of the spatial hash. */
export const CREEP_LAYER = 0;
export const TOWER_LAYER = 1;
