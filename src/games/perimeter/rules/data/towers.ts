import * as v from "valibot";
import { type Amounts, count, name, percent, positive, price, rgb, ticks, validated } from "./fields.ts";

export const TOWER_SIZE = 40;
export const REFUND_PERCENT = 70;
export const TARGETINGS = ["closest", "first", "last"] as const;
export const WHOLE_FIELD = Number.POSITIVE_INFINITY;

const ShotSchema = v.strictObject({
  speed: positive,
  homing: v.optional(v.boolean(), false),
  /** How many creeps it hits before it is spent. With 0 it only slows. */
  hits: v.optional(count, 1),
  /** Everything this near the impact shares the hit or the slow. */
  blast: v.optional(count, 0),
  slow: v.optional(v.strictObject({ percent, ticks })),
  style: v.picklist(["needle", "pellet", "missile"]),
  color: v.picklist(["red", "orange", "yellow", "green", "cyan", "blue", "violet", "pink", "white"]),
  scale: v.optional(positive, 1),
});
export type ShotData = v.InferOutput<typeof ShotSchema>;

export const FormSchema = v.strictObject({
  name,
  /** Of building the first form, or of upgrading to a later one. */
  cost: price,
  range: positive,
  reload: ticks,
  shot: v.optional(ShotSchema),
  /** After this many shots it rests instead of reloading. */
  burst: v.optional(v.strictObject({ shots: ticks, rest: ticks })),
  /** It leaves its place to ram, at these speeds. */
  ram: v.optional(v.strictObject({ chase: positive, home: positive })),
  /** It hits everything in range at each of these ticks after it ignites. */
  pulses: v.optional(v.pipe(v.array(count), v.nonEmpty())),
  /** It aims at nothing, and fires rings of this many shots, which curve and last `life` ticks. */
  volley: v.optional(v.strictObject({ shots: ticks, speed: positive, curve: positive, life: ticks })),
});

const FamilySchema = v.strictObject({
  id: v.picklist(["bullet", "missile", "freeze", "sniper", "tank", "flame", "volley"]),
  color: rgb,
  onlyInSwarms: v.optional(v.boolean(), false),
  /** Each is the upgrade of the one before. */
  forms: v.pipe(v.array(FormSchema), v.nonEmpty()),
});

const BULLET = { speed: 20, style: "pellet", color: "yellow", scale: 1.2 } as const;
const MISSILE = { speed: 8, homing: true, blast: 60, style: "missile", color: "red", scale: 1.3 } as const;
const FROST = { speed: 10, homing: true, hits: 0, style: "pellet", color: "cyan", scale: 1.5 } as const;
const NEEDLE = { speed: 30, style: "needle", color: "violet", scale: 1.8 } as const;

/** In the order of the shop, and of the number keys. */
export const FAMILIES = validated(FamilySchema, [
  {
    id: "bullet",
    color: 0xffb81f,
    forms: [
      { name: "Bullet", cost: [90, 0, 0], range: 75, reload: 60, shot: BULLET },
      { name: "X2000", cost: [60, 0, 0], range: 85, reload: 40, shot: BULLET },
      { name: "Rapid Fire", cost: [200, 0, 0], range: 160, reload: 10, shot: BULLET, burst: { shots: 4, rest: 50 } },
    ],
  },
  {
    id: "missile",
    color: 0xff4d5e,
    forms: [
      { name: "Missile", cost: [0, 100, 0], range: 90, reload: 100, shot: MISSILE },
      { name: "Shining", cost: [50, 70, 0], range: 100, reload: 50, shot: MISSILE },
      { name: "Veteran", cost: [400, 400, 0], range: 200, reload: 50, shot: { ...MISSILE, blast: 100, scale: 1.7 } },
    ],
  },
  {
    id: "freeze",
    color: 0x25bdf5,
    forms: [
      {
        name: "Freeze",
        cost: [100, 100, 0],
        range: 140,
        reload: 50,
        shot: { ...FROST, slow: { percent: 50, ticks: 100 } },
      },
      {
        name: "Permafrost",
        cost: [700, 700, 0],
        range: 140,
        reload: 35,
        shot: { ...FROST, blast: 70, scale: 2, slow: { percent: 70, ticks: 120 } },
      },
    ],
  },
  {
    id: "sniper",
    color: 0x9b5cff,
    forms: [
      { name: "Sniper", cost: [0, 100, 0], range: WHOLE_FIELD, reload: 150, shot: NEEDLE },
      { name: "Needle", cost: [100, 100, 0], range: WHOLE_FIELD, reload: 150, shot: { ...NEEDLE, hits: 3 } },
      {
        name: "Scalpel",
        cost: [300, 150, 0],
        range: WHOLE_FIELD,
        reload: 150,
        shot: { ...NEEDLE, hits: 8, scale: 2.6 },
      },
    ],
  },
  {
    id: "tank",
    color: 0x22c06a,
    forms: [
      { name: "Tank", cost: [0, 0, 1], range: 100, reload: 60, ram: { chase: 8, home: 4 } },
      { name: "Warfare", cost: [100, 100, 5], range: 180, reload: 60, ram: { chase: 5, home: 5 }, shot: MISSILE },
    ],
  },
  {
    id: "flame",
    color: 0xff6f1f,
    forms: [{ name: "Flame Spire", cost: [1000, 1000, 2], range: 100, reload: 150, pulses: [0, 6, 21, 36] }],
  },
  {
    id: "volley",
    color: 0x35e0f2,
    onlyInSwarms: true,
    forms: [
      {
        name: "Volley",
        cost: [400, 400, 0],
        range: 750,
        reload: 5,
        volley: { shots: 8, speed: 1.7, curve: 0.16, life: 480 },
      },
    ],
  },
]);
export type Family = (typeof FAMILIES)[number];

export interface Form extends v.InferOutput<typeof FormSchema> {
  /** Its position in `FORMS`, where its upgrade comes next. */
  readonly index: number;
  readonly family: Family;
  /** 0 for the form that is built, then 1 and 2. */
  readonly tier: number;
  readonly refund: Amounts;
  readonly aims: boolean;
}

function refundOf(bought: Family["forms"]): Amounts {
  const share = (resource: number): number =>
    Math.floor((bought.reduce((sum, form) => sum + form.cost[resource], 0) * REFUND_PERCENT) / 100);
  return [share(0), share(1), share(2)];
}

export const FORMS: readonly Form[] = FAMILIES.flatMap((family) =>
  family.forms.map((form, tier) => ({
    ...form,
    family,
    tier,
    refund: refundOf(family.forms.slice(0, tier + 1)),
    aims: !form.pulses && !form.volley,
  })),
).map((form, index) => ({ ...form, index }));

export function formNamed(formName: string): Form {
  const form = FORMS.find((candidate) => candidate.name === formName);
  if (!form) throw new Error(`There is no tower "${formName}".`);
  return form;
}

export function upgradeOf(form: Form): Form | undefined {
  return form.tier + 1 < form.family.forms.length ? FORMS[form.index + 1] : undefined;
}

/** What can be built on a map. */
export function shopOf(map: { readonly swarm?: unknown }): Form[] {
  return FORMS.filter((form) => form.tier === 0 && (!form.family.onlyInSwarms || map.swarm !== undefined));
}
