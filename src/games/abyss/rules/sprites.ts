/** The names, sizes and animations of Abyss's pictures. The pictures themselves are in art/, for the page only. */

export interface Animation {
  /** Positions in the art's `images`, shown in turn. */
  readonly frames: readonly number[];
  /** Ticks for each frame. */
  readonly period: number;
  /** In place of `period`, when the frames differ. */
  readonly periods?: readonly number[];
}

/** Where a frame's picture stands within its sprite, as fractions of the sprite's size, from centre to centre. */
export interface Trim {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Sprite extends Animation {
  readonly width: number;
  readonly height: number;
  /** How many different pictures it has. */
  readonly poses: number;
  /** The colour of its light, and of its explosion. */
  readonly color: number;
  /** Whether it is turned the way it moves, and the angle that its picture faces. */
  readonly turns: boolean;
  readonly facing: number;
  /** One for each frame. Only a game's own sprites have them. */
  readonly trims?: readonly Trim[];
}

type Entry = readonly [width: number, height: number, poses: number, period: number, color: number, turns?: true];

const CREATURES = {
  krill: [40, 28, 4, 4, 0xff9a7a, true],
  lanternfish: [52, 32, 4, 5, 0x58d8ff, true],
  jelly: [48, 64, 6, 8, 0xff86d8],
  comb: [44, 56, 4, 6, 0x8affd8],
  squid: [72, 36, 4, 6, 0xff7a8a, true],
  eel: [104, 40, 6, 5, 0x9dff7a, true],
  urchin: [56, 56, 4, 9, 0xb98aff],
  angler: [76, 76, 4, 9, 0xffd36b],
  isopod: [60, 72, 4, 6, 0x9fb8ff],
  seaAngel: [52, 56, 6, 6, 0xffb37a],
  nautilus: [132, 132, 4, 10, 0xffb070],
  vampire: [156, 144, 4, 10, 0xff5a78],
  crab: [184, 132, 4, 9, 0xff8a5a],
  medusa: [216, 248, 6, 9, 0xff8ae0],
  lanternKing: [232, 216, 4, 10, 0x6bf0d8],
  kraken: [288, 264, 6, 9, 0xb47aff],
} as const satisfies Record<string, Entry>;

const OTHERS = {
  manta: [52, 48, 4, 7, 0x6be8ff],
  marlin: [44, 56, 4, 5, 0xffd98a],
  point: [18, 18, 1, 1, 0x6ba8ff],
  power: [20, 20, 1, 1, 0xff8a5a],
  health: [26, 26, 1, 1, 0xff86b8],
  bomb: [26, 26, 1, 1, 0x7affa8],
  sigil: [192, 192, 1, 1, 0xffffff],
  kelp: [96, 320, 4, 22, 0xffffff],
  shoal: [128, 96, 2, 18, 0xffffff],
  whale: [256, 96, 1, 1, 0xffffff],
  cliff: [112, 320, 1, 1, 0xffffff],
  coral: [112, 112, 2, 40, 0xffffff],
  vent: [96, 224, 3, 16, 0xffffff],
  ribs: [176, 224, 1, 1, 0xffffff],
} as const satisfies Record<string, Entry>;

type CreatureName = keyof typeof CREATURES;
export type SpriteName = CreatureName | keyof typeof OTHERS;
export const CREATURE_NAMES = Object.keys(CREATURES) as CreatureName[];
export const SHIP_NAMES = ["manta", "marlin"] as const;

function numberPictures(entries: Readonly<Record<SpriteName, Entry>>): Readonly<Record<SpriteName, Sprite>> {
  let next = 0;
  const sprites = Object.entries(entries).map(([name, [width, height, poses, period, color, turns = false]]) => {
    const frames = Array.from({ length: poses }, () => next++);
    return [name, { width, height, poses, period, color, turns, facing: 0, frames }];
  });
  return Object.fromEntries(sprites);
}

export const SPRITES = numberPictures({ ...CREATURES, ...OTHERS });

/** A game's own pictures are numbered on from the stock ones. */
export const STOCK_IMAGES = Object.values(SPRITES).reduce((sum, { poses }) => sum + poses, 0);

export const isStock = (sprite: Sprite): boolean => sprite.frames[0] < STOCK_IMAGES;

/** The position in `frames` to show at this tick. */
export function stepAt({ frames, period, periods }: Animation, tick: number): number {
  if (!periods) return Math.floor(tick / period) % frames.length;
  let cycle = 0;
  for (let i = 0; i < periods.length; i++) cycle += periods[i];
  let step = 0;
  for (let left = tick % cycle; left >= periods[step]; step++) left -= periods[step];
  return step;
}

/** The picture to show at this tick. */
export const frameAt = (animation: Animation, tick: number): number => animation.frames[stepAt(animation, tick)];
