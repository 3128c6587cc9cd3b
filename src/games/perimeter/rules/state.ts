/** All that a run of Perimeter remembers, apart from its shots, which are the engine's bullets. */
import type { World } from "../../../api/game.ts";
import type { PerimeterMap } from "./map.ts";
import { MAX_TOWERS } from "./map-schema.ts";

export { MAX_TOWERS };
export const MAX_CREEPS = 24_576;
export const FULL_HEALTH = 100;
export const MOST_OVERLAPS = 4;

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
      /** The layers and bosses that it dealt the last hit to. */
      pops: "i32",
    },
  },
  /** The towers that were last sold, so that a sale can be undone. */
  sold: {
    capacity: 32,
    columns: { tower: "i32", form: "i32", targeting: "i32", homeX: "i32", homeY: "i32", pops: "i32" },
  },
  /** Waves that were still entering when the next one was called. The latest wave is in the globals. */
  overlaps: {
    capacity: MOST_OVERLAPS,
    columns: { wave: "i32", luck: "f64", size: "i32", gap: "f64", spawned: "i32", timer: "f64" },
  },
  /** Shots that home, pierce, blast or slow. Such a bullet's payload is its id here; a plain one's is minus its tower's. */
  shots: {
    capacity: 4096,
    columns: { bullet: "f64", tower: "i32", form: "i32", hitsLeft: "i32", target: "i32", targetKind: "i32" },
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
  /** The health that creeps have taken. */
  leaked: 0,
  /** The rating of the win, from 1 to 3, once the winning wave has been cleared. */
  stars: 0,
};

export interface Rules {
  readonly map: PerimeterMap;
  /** Indexes `FACTIONS`. */
  readonly faction: number;
  readonly sandbox: boolean;
  /** The player's level, which decides the means that the run starts with. */
  readonly level: number;
  /** The player starts the first wave, and may call later ones early. Under rules 1 they all come by themselves. */
  readonly callsWaves: boolean;
  /** The winning wave has to be cleared. Under rules 1 it is enough to reach it. */
  readonly clearsToWin: boolean;
}

export type PerimeterWorld = World<typeof tables, typeof globals, Rules>;

/** Layers of the spatial hash. */
export const CREEP_LAYER = 0;
export const TOWER_LAYER = 1;
