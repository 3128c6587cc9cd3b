/** Puts the rules' own data into words, so that a tip cannot disagree with the game. */
import { CREEPS, type Creep, creepKind } from "../rules/data/creeps.ts";
import type { Gift } from "../rules/data/experience.ts";
import { type Amounts, RESOURCES, TICKS_PER_SECOND } from "../rules/data/fields.ts";
import { type Effect, type Spell, UNTIL_POPPED, WHILE_INSIDE } from "../rules/data/spells.ts";
import { type Form, type ShotData, WHOLE_FIELD } from "../rules/data/towers.ts";
import { FIRST_BOSS_WAVE } from "../rules/data/waves.ts";
import type { TowerView } from "../rules/view.ts";

export interface Description {
  readonly title: string;
  readonly figures: readonly (readonly [label: string, value: string])[];
  readonly text: string;
  /** The outcomes of a gamble. */
  readonly choices?: readonly string[];
}

const seconds = (ticks: number): string => `${Number((ticks / TICKS_PER_SECOND).toFixed(2))} s`;
const signed = (amount: number): string => `${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;
const every = (ticks: number): string =>
  ticks === 1 ? `${TICKS_PER_SECOND} times a second` : `every ${seconds(ticks)}`;
const present = (...parts: unknown[]): string[] => parts.filter((part) => typeof part === "string");
const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function inWords(amounts: Amounts, show: (amount: number) => string = String): string {
  const each = RESOURCES.map((name, i) => {
    return amounts[i] !== 0 && `${show(amounts[i])} ${Math.abs(amounts[i]) === 1 ? name.slice(0, -1) : name}`;
  });
  return present(...each).join(", ") || "nothing";
}

function shotInWords({ homing, hits, blast, slow }: ShotData): string {
  const shot = homing ? "A homing shot" : "A straight shot";
  const victims = blast > 0 ? `everything within ${blast}` : hits > 1 ? `up to ${hits} creeps` : "one creep";
  if (!slow) return `${shot} hits ${victims}.`;
  return `${shot} slows ${victims} by ${slow.percent}% for ${seconds(slow.ticks)}.`;
}

export function describeForm({ name, cost, range, reload, shot, burst, ram, pulses, volley }: Form): Description {
  const sentences = present(
    ram && "Chases a creep, rams it and heads home.",
    shot && shotInWords(shot),
    burst && `Fires ${burst.shots}, then rests for ${seconds(burst.rest)}.`,
    pulses && `Hits everything in range ${pulses.length} times.`,
    volley && `Fills its range with rings of ${volley.shots} slow shots.`,
    cost[2] > 0 && `It costs polygons, which only bosses pay, from wave ${FIRST_BOSS_WAVE}.`,
  );
  return {
    title: name,
    figures: [
      ["Range", range === WHOLE_FIELD ? "All" : String(range)],
      ["Reload", seconds(reload)],
    ],
    text: sentences.join(" "),
  };
}

export function describeTower({ form, pops }: TowerView): Description {
  // It is paid for, so its price needs no explaining.
  const description = describeForm({ ...form, cost: [0, 0, 0] });
  const figures = form.shot?.hits === 0 ? [] : [["Popped", pops.toLocaleString("en-US")] as const];
  return { ...description, figures: [...description.figures, ...figures] };
}

function measuresOf(form: Form): Readonly<Record<string, string>> {
  const { shot, burst, ram } = form;
  return {
    ...Object.fromEntries(describeForm(form).figures),
    "Shots in a burst": String(burst?.shots ?? 1),
    "Creeps a shot pierces": String(shot?.hits ?? 1),
    Blast: shot?.blast ? String(shot.blast) : "none",
    Slow: shot?.slow ? `${shot.slow.percent}% for ${seconds(shot.slow.ticks)}` : "none",
    Attack: ram && shot ? "rams and fires" : "rams",
    "Chase speed": String((ram?.chase ?? 0) * TICKS_PER_SECOND),
  };
}

/** Every figure that an upgrade changes. */
export function changesFrom(form: Form, next: Form): [label: string, before: string, after: string][] {
  const [before, after] = [measuresOf(form), measuresOf(next)];
  return Object.keys(before)
    .filter((label) => before[label] !== after[label])
    .map((label) => [label, before[label], after[label]]);
}

/** "+10 points, +10 lines", or nothing for a gift that is empty. */
export function giftInWords({ amounts, health }: Gift): string {
  return present(amounts.some(Boolean) && inWords(amounts, signed), health > 0 && `+${health} health`).join(", ");
}

const BOSS = CREEPS[creepKind("Boss A")];

/** Where each resource comes from. */
export const SOURCES: Readonly<Record<(typeof RESOURCES)[number], string>> = {
  points: "Every pop pays points, and squares pay the most.",
  lines: "Every pop pays lines, and circles pay the most.",
  polygons: `Only bosses pay polygons. The first, a ${BOSS.name.toLowerCase()}, comes in wave ${FIRST_BOSS_WAVE}.`,
};

function lasting(ticks: number): string {
  if (ticks === WHILE_INSIDE) return "while inside";
  return ticks === UNTIL_POPPED ? "until popped" : `for ${seconds(ticks)}`;
}

export function describeEffect(effect: Effect, { lasts }: Spell): string {
  const { health, gain, hitEvery, healthPerCreep, slow, haste, whileOccupied, destroysTowers, chain } = effect;
  const parts = present(
    chain &&
      `hits all inside, ${chain.strikes} creeps anywhere, then all around the last, ${chain.passes * lasts} times`,
    destroysTowers && "destroys your towers inside",
    (destroysTowers?.healthEach ?? 0) > 0 && `+${destroysTowers?.healthEach} health for each`,
    hitEvery > 0 && `hits all inside ${lasts > hitEvery ? every(hitEvery) : "once"}`,
    healthPerCreep > 0 && `+${healthPerCreep} health for each`,
    effect.cooldownSecondsPerCreep > 0 && `+${effect.cooldownSecondsPerCreep} s of cooldown for each`,
    slow && `${slow.percent === 100 ? "stops creeps" : `slows by ${slow.percent}%`} ${lasting(slow.ticks)}`,
    haste && `hastens by ${haste.percent}% ${lasting(haste.ticks)}`,
    whileOccupied && `${inWords(whileOccupied.gain, signed)} ${every(whileOccupied.every)} while a creep is inside`,
    health !== 0 && `${signed(health)} health`,
    gain && inWords(gain, signed),
  );
  return capitalised(parts.join("; ") || "nothing happens");
}

/** `scale` is the map's. */
export function describeSpell(spell: Spell, scale = 1): Description {
  const { name, cooldownSeconds, radius, lasts, outcomes } = spell;
  const effects = outcomes.map((effect) => describeEffect(effect, spell));
  const figures: [string, string][] = [["Cooldown", `${cooldownSeconds} s`]];
  if (radius > 0) figures.push(["Radius", String(radius * scale)]);
  if (lasts >= TICKS_PER_SECOND) figures.push(["Lasts", seconds(lasts)]);
  if (effects.length === 1) return { title: name, figures, text: `${effects[0]}.` };
  return { title: name, figures, text: "One of these, by chance:", choices: effects };
}

export function describeCreep({ name, hits, speed, pays, becomes, brood }: Creep): Description {
  const children = [...new Set(brood)].map(
    (kind) => `${brood.filter((each) => each === kind).length} ${CREEPS[kind].name.toLowerCase()}s`,
  );
  const sentences = present(
    `Pays ${inWords(pays)}.`,
    becomes >= 0 && `A hit leaves ${withArticle(CREEPS[becomes].name.toLowerCase())}.`,
    brood.length > 0 && `Breaks into ${children.join(" and ")}.`,
  );
  return {
    title: name,
    figures: [
      ["Hits", String(hits)],
      ["Speed", `${Math.round(speed * TICKS_PER_SECOND)} a second`],
    ],
    text: sentences.join(" "),
  };
}
