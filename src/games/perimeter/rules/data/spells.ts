import * as v from "valibot";
import { count, gainOrLoss, name, percent, positive, rgb, ticks, validated, whole } from "./fields.ts";

/** A slow that is renewed every tick ends as soon as the creep is outside. */
export const WHILE_INSIDE = 1;
export const UNTIL_POPPED = 2_000_000_000;

/** What a cast does. Every part is optional, and they add up. */
const EffectSchema = v.strictObject({
  /** Once, as it is cast. */
  health: v.optional(whole, 0),
  gain: v.optional(gainOrLoss),
  /** Hits every creep inside, first at once and then with this period. */
  hitEvery: v.optional(count, 0),
  healthPerCreep: v.optional(count, 0),
  cooldownSecondsPerCreep: v.optional(v.pipe(v.number(), v.minValue(0)), 0),
  slow: v.optional(v.strictObject({ percent, ticks })),
  haste: v.optional(v.strictObject({ percent, ticks })),
  whileOccupied: v.optional(v.strictObject({ every: ticks, gain: gainOrLoss })),
  destroysTowers: v.optional(v.strictObject({ healthEach: count })),
  chain: v.optional(v.strictObject({ strikes: ticks, passes: ticks })),
});
export type Effect = v.InferOutput<typeof EffectSchema>;

export const SpellSchema = v.strictObject({
  name,
  color: rgb,
  motif: v.picklist(["flake", "stones", "flames", "bolt", "fangs", "drop", "heart", "arrows", "coin", "card"]),
  cooldownSeconds: positive,
  /** 0 for a spell that has no place. */
  radius: count,
  lasts: ticks,
  /** A cast picks one, each as likely as the others. */
  outcomes: v.pipe(v.array(EffectSchema), v.nonEmpty()),
});
export type Spell = v.InferOutput<typeof SpellSchema>;

export const SPELLS_PER_FACTION = 4;

const FactionSchema = v.strictObject({
  name,
  color: rgb,
  unlockedAtLevel: ticks,
  spells: v.pipe(v.array(SpellSchema), v.length(SPELLS_PER_FACTION)),
});

export const FACTIONS = validated(FactionSchema, [
  {
    name: "Planes",
    color: 0x2f9bff,
    unlockedAtLevel: 1,
    spells: [
      {
        name: "Frost Field",
        color: 0x4fd2ff,
        motif: "flake",
        cooldownSeconds: 15,
        radius: 60,
        lasts: 600,
        outcomes: [{ slow: { percent: 60, ticks: WHILE_INSIDE } }],
      },
      {
        name: "Wall of Stone",
        color: 0xb99a76,
        motif: "stones",
        cooldownSeconds: 10,
        radius: 60,
        lasts: 120,
        outcomes: [{ slow: { percent: 100, ticks: WHILE_INSIDE } }],
      },
      {
        name: "Fire Field",
        color: 0xff6f1f,
        motif: "flames",
        cooldownSeconds: 30,
        radius: 100,
        lasts: 120,
        outcomes: [{ hitEvery: 10 }],
      },
      {
        name: "Chain Lightning",
        color: 0xffd21f,
        motif: "bolt",
        cooldownSeconds: 40,
        radius: 120,
        lasts: 2,
        outcomes: [{ chain: { strikes: 11, passes: 5 } }],
      },
    ],
  },
  {
    name: "Beast",
    color: 0xf0344f,
    unlockedAtLevel: 3,
    spells: [
      {
        name: "Blood Carnage",
        color: 0xf0344f,
        motif: "fangs",
        cooldownSeconds: 0.5,
        radius: 80,
        lasts: 300,
        outcomes: [{ health: -35, hitEvery: 1 }],
      },
      {
        name: "Blood Pool",
        color: 0xe0386f,
        motif: "heart",
        cooldownSeconds: 2,
        radius: 120,
        lasts: 1,
        outcomes: [{ hitEvery: 1, healthPerCreep: 1, cooldownSecondsPerCreep: 0.5 }],
      },
      {
        name: "Blood Sipper",
        color: 0xff6b81,
        motif: "drop",
        cooldownSeconds: 6,
        radius: 80,
        lasts: 120,
        outcomes: [{ hitEvery: 40, slow: { percent: 10, ticks: UNTIL_POPPED } }],
      },
      {
        name: "Sacrifice",
        color: 0xb04ae0,
        motif: "flames",
        cooldownSeconds: 10,
        radius: 30,
        lasts: 10,
        outcomes: [{ destroysTowers: { healthEach: 20 } }],
      },
    ],
  },
  {
    name: "Lady Luck",
    color: 0x14b87a,
    unlockedAtLevel: 6,
    spells: [
      {
        name: "Life Gamble",
        color: 0xff5c8a,
        motif: "heart",
        cooldownSeconds: 2,
        radius: 0,
        lasts: 1,
        outcomes: [20, 10, 5, 0, -10, -20].map((health) => ({ health })),
      },
      {
        name: "Speed Gamble",
        color: 0x2fc6e8,
        motif: "arrows",
        cooldownSeconds: 5,
        radius: 100,
        lasts: 240,
        outcomes: [
          ...[70, 45, 30].map((slow) => ({ slow: { percent: slow, ticks: 180 } })),
          ...[60, 45].map((slow) => ({ slow: { percent: slow, ticks: WHILE_INSIDE } })),
          ...[40, 70].map((haste) => ({ haste: { percent: haste, ticks: 180 } })),
        ],
      },
      {
        name: "Coin Flip",
        color: 0xffbf1f,
        motif: "coin",
        cooldownSeconds: 6,
        radius: 60,
        lasts: 120,
        outcomes: [
          { hitEvery: 1, whileOccupied: { every: 1, gain: [10, 10, 0] } },
          { whileOccupied: { every: 10, gain: [-1, -1, 0] } },
        ],
      },
      {
        name: "Pick a Card",
        color: 0x1fcf8a,
        motif: "card",
        cooldownSeconds: 5,
        radius: 100,
        lasts: 240,
        outcomes: [
          { slow: { percent: 50, ticks: 300 } },
          { hitEvery: 10 },
          { health: 10, gain: [50, 50, 0] },
          { destroysTowers: { healthEach: 0 }, health: -20, gain: [-50, -50, 0] },
        ],
      },
    ],
  },
]);
export type Faction = (typeof FACTIONS)[number];
