import * as v from "valibot";
import { count, name, positive, price, rgb, ticks, validated } from "./fields.ts";

export const CreepSchema = v.strictObject({
  id: name,
  /** What the player reads. */
  name,
  shape: v.picklist(["square", "circle", "spiral"]),
  color: rgb,
  width: positive,
  hitRadius: positive,
  hits: ticks,
  speed: positive,
  pays: price,
  experience: count,
  /** The layer under this one. */
  becomes: v.optional(name),
  /** What a boss leaves, and how far apart along the path. */
  brood: v.optional(v.array(v.strictTuple([name, count])), []),
  broodSpacing: v.optional(count, 0),
  /** A boss loses an arm when it has this many hits left. */
  fraysAt: v.optional(v.array(count), []),
});
type CreepInput = v.InferInput<typeof CreepSchema>;

function layers(
  letter: string,
  colors: Record<string, number>,
  family: Pick<CreepInput, "shape" | "speed" | "pays">,
): CreepInput[] {
  return Object.entries(colors).map(([shade, color], below) => ({
    ...family,
    id: `${letter}${below + 1}`,
    name: `${shade} ${family.shape}`,
    color,
    width: 19 + 2.6 * below,
    hitRadius: 20,
    hits: 1,
    experience: 5,
    becomes: below > 0 ? `${letter}${below}` : undefined,
  }));
}

const ROWS = validated(CreepSchema, [
  ...layers(
    "S",
    { Red: 0xff4d5e, Orange: 0xff9430, Yellow: 0xffdc3a, Green: 0x4be37a, Blue: 0x3aa8ff, Violet: 0xb07bff },
    {
      shape: "square",
      speed: 2,
      pays: [2, 1, 0],
    },
  ),
  ...layers(
    "C",
    { Rose: 0xff8fa8, Peach: 0xffb985, Lime: 0xd5f25a, Mint: 0x35e8c6, Sky: 0x8fd8ff, Magenta: 0xff66d9 },
    {
      shape: "circle",
      speed: 4,
      pays: [1, 2, 0],
    },
  ),
  {
    id: "Boss A",
    name: "Whirl",
    shape: "spiral",
    color: 0xff4d8d,
    width: 100,
    hitRadius: 50,
    hits: 40,
    speed: 2,
    pays: [0, 0, 2],
    experience: 30,
    brood: [
      ["S6", 10],
      ["C6", 10],
    ],
    broodSpacing: 9,
    fraysAt: [30, 15],
  },
  {
    id: "Boss B",
    name: "Vortex",
    shape: "spiral",
    color: 0xffb01f,
    width: 115,
    hitRadius: 57.5,
    hits: 65,
    speed: 1.8,
    pays: [0, 0, 4],
    experience: 60,
    brood: [["Boss A", 8]],
    broodSpacing: 30,
    fraysAt: [40, 20],
  },
]);

/** The position in `CREEPS` of the creep with this id. */
export function creepKind(id: string): number {
  const kind = ROWS.findIndex((row) => row.id === id);
  if (kind < 0) throw new Error(`There is no creep "${id}".`);
  return kind;
}

export const CREEPS = ROWS.map((row) => ({
  ...row,
  /** A kind, or -1. */
  becomes: row.becomes === undefined ? -1 : creepKind(row.becomes),
  /** One kind for each child, nearest first. */
  brood: row.brood.flatMap(([id, children]) => Array.from({ length: children }, () => creepKind(id))),
}));
export type Creep = (typeof CREEPS)[number];
