/** All of Abyss's state. */
import type { World } from "../../../api/game.ts";
import type { Content, EnemyType, Level, Ship, Wave } from "./level/content.ts";
import { type Banner, HUD_GLOBALS, type Hud } from "./protocol.ts";
import { isStock } from "./sprites.ts";

export const TABLES = {
  enemies: {
    /** `load` raises it to suit the largest wave. */
    capacity: 16,
    columns: {
      x: "f32",
      y: "f32",
      radius: "f32",
      /** Its move in the latest tick, and the way it faces. */
      dx: "f32",
      dy: "f32",
      heading: "f32",
      /** Which of the wave's objects it is, or -1 if a signal spawned it, and an index into the level's `types`. */
      object: "i32",
      type: "i32",
      health: "f64",
      /** Ticks left of the flash from a hit. */
      flash: "i32",
      /** 1 while it can neither hurt nor be hurt. */
      intangible: "i32",
      /** The present move: a cubic Bézier curve. */
      x0: "f32",
      y0: "f32",
      x1: "f32",
      y1: "f32",
      x2: "f32",
      y2: "f32",
      x3: "f32",
      y3: "f32",
      moveAge: "i32",
      moveTicks: "i32",
      ease: "i32",
      leaving: "i32",
      leaveAngle: "f32",
      /** 1 while a spawned enemy keeps to its (dx, dy). */
      drifting: "i32",
      /** Ticks since it appeared, and its age when it leaves, or 0 for never. */
      age: "i32",
      stay: "i32",
      /** How many of its actions are still in the queue. */
      actionsLeft: "i32",
      emitter: "f64",
      /** An index into the level's `attacks`. */
      attack: "i32",
      /** Ticks until the pattern starts afresh, or 0 for never. */
      reload: "i32",
    },
  },
  drops: {
    capacity: 2048,
    columns: { x: "f32", y: "f32", dx: "f32", dy: "f32", kind: "i32", points: "i32", age: "i32", homing: "i32" },
  },
  /** The player's shots that home, under the release's rules. */
  darts: { capacity: 128, columns: { shot: "f64" } },
} as const;

export const Status = { fighting: 0, levelClear: 1, gameOver: 2, practiceOver: 3 } as const;
export const BossStatus = { absent: 0, approaching: 1, attacking: 2, sinking: 3 } as const;

export const GLOBALS = {
  ...HUD_GLOBALS,
  status: Status.fighting as number,
  /** Ticks since the status, and the wave, began. */
  statusTick: 0,
  waveTick: 0,
  /** The head of the wave's queue. */
  nextAction: 0,
  /** One of `Alone`: the part of the game that this run ends with. */
  alone: 0,
  /** Ticks until the wave's dialogue opens, and until the key that closed it can bomb. */
  dialogueDelay: 0,
  bombLockTicks: 0,
  /** How far the backdrop has scrolled, and how far in the latest tick. */
  depth: 0,
  descent: 1,
  /** From 0 to 1, as a boss's phase stains the water, and the colour that it stains it. */
  stain: 0,
  stainColor: 0,

  bombsPerLife: 0,
  safeTicks: 0,
  /** Ticks left in which a bomb undoes a fatal hit, and the health that it gives back. */
  graceTicks: 0,
  healthBeforeHit: 0,
  /** The buttons of the latest tick. */
  buttons: 0,
  gunReload: 0,
  dartReload: 0,
  /** The emitters of the ship's patterns, and the ticks that the bomb's has left. */
  shotEmitter: 0,
  bombEmitter: 0,
  bombPatternTicks: 0,
  bombTicksLeft: 0,
  bombX: 0,
  bombY: 0,
  /** The size of the screen shake in px. */
  tremor: 0,

  bossStatus: BossStatus.absent as number,
  bossId: 0,
  /** Ticks left of the boss's approach or sinking. */
  bossTicksLeft: 0,
  /** The phase that the next boss begins with: above 0 only in Practice. */
  firstPhase: 0,
  /** 1 until the player is hit, or bombs, in this phase. */
  flawless: 0,
  /** 1 once a signal has asked for the end of this phase. */
  phaseIsCalledOff: 0,

  savedScore: 0,
  savedLives: 0,
  savedHealth: 0,
  savedSpareHealth: 0,
  savedBombs: 0,
  savedPower: 0,
};

export type Abyss = World<typeof TABLES, typeof GLOBALS, Content>;

export const levelOf = (world: Abyss): Level => world.data.levels[world.globals.level];
export const waveOf = (world: Abyss): Wave => levelOf(world).waves[world.globals.wave];
export const shipOf = (world: Abyss): Ship => world.data.ships[world.globals.ship];
/** The colour of a game's own ship, for its effects. The stock ships' effects have their own colours. */
export function ownColorOf(world: Abyss): number | undefined {
  const { sprite } = shipOf(world);
  return isStock(sprite) ? undefined : sprite.color;
}
export const typeOf = (world: Abyss, row: number): EnemyType => levelOf(world).types[world.tables.enemies.type[row]];

/** Adds to the score, and to this line of the tally. */
export function earn(world: Abyss, source: Extract<keyof Hud, `pointsFrom${string}`>, points: number): void {
  world.score += points;
  world.globals[source] += points;
}

export function showBanner(world: Abyss, banner: (typeof Banner)[keyof typeof Banner], ticks: number, value = 0): void {
  world.globals.banner = banner;
  world.globals.bannerTicksLeft = ticks;
  world.globals.bannerValue = value;
}

export function shake(world: Abyss, px: number): void {
  world.globals.tremor = Math.max(world.globals.tremor, px);
}
