import { hastenCreep, hitCreep, slowCreep } from "./creeps.ts";
import { TICKS_PER_SECOND } from "./data/fields.ts";
import { type Effect, FACTIONS, SPELLS_PER_FACTION, type Spell } from "./data/spells.ts";
import { FORMS } from "./data/towers.ts";
import { BURSTS } from "./draw/bursts.ts";
import { changeHealth, gain } from "./economy.ts";
import { PerimeterEvent } from "./messages.ts";
import { CREEP_LAYER, type PerimeterWorld, type Rules, TOWER_LAYER } from "./state.ts";

/** A cast or a bolt stays this long after it has done its work, to be drawn fading. */
export const FADE_TICKS = 20;
/** Or one Blood Pool in a swarm would rest for minutes. */
const MOST_CREEPS_DRAINED = 60;

export function spellIn({ faction }: Rules, slot: number): Spell {
  return FACTIONS[faction].spells[slot];
}

/** Spells grow with the field. */
export function spellRadius(rules: Rules, slot: number): number {
  return spellIn(rules, slot).radius * rules.map.scale;
}

function startCooldown({ tables: { cooldowns } }: PerimeterWorld, slot: number, seconds: number): void {
  cooldowns.left[slot] = cooldowns.total[slot] = Math.round(seconds * TICKS_PER_SECOND);
}

/** The spell starts to work in the next tick. */
export function castSpell(world: PerimeterWorld, slot: number, x: number, y: number): void {
  const { casts, cooldowns } = world.tables;
  if (cooldowns.left[slot] > 0) return;
  const row = casts.add();
  if (row < 0) return;
  const spell = spellIn(world.data, slot);
  casts.x[row] = x;
  casts.y[row] = y;
  casts.slot[row] = slot;
  casts.outcome[row] = Math.floor(world.random() * spell.outcomes.length);
  startCooldown(world, slot, spell.cooldownSeconds);
  world.effects.burst(x, y, BURSTS.cast, spell.color);
  world.effects.emit(PerimeterEvent.cast, x, y, slot + SPELLS_PER_FACTION * casts.outcome[row]);
}

export function runCooldowns({ tables: { cooldowns }, globals }: PerimeterWorld): void {
  for (let slot = 0; slot < cooldowns.count; slot++) if (cooldowns.left[slot] > 0) cooldowns.left[slot]--;
  if (globals.hurtTicks > 0) globals.hurtTicks--;
}

function hitAround({ tables, space }: PerimeterWorld, x: number, y: number, radius: number): void {
  const inside = space.within(x, y, radius, CREEP_LAYER);
  for (let i = 0; i < inside; i++) hitCreep(tables.creeps, space.found[i]);
}

function chainLightning(world: PerimeterWorld, cast: number, radius: number, strikes: number, isShown: boolean): void {
  const { creeps, casts, bolts } = world.tables;
  let x = casts.x[cast];
  let y = casts.y[cast];
  hitAround(world, x, y, radius);
  if (creeps.count === 0) return;
  for (let strike = 0; strike < strikes; strike++) {
    const creep = Math.floor(world.random() * creeps.count);
    hitCreep(creeps, creep);
    const bolt = isShown ? bolts.add() : -1;
    if (bolt >= 0) {
      bolts.fromX[bolt] = x;
      bolts.fromY[bolt] = y;
      bolts.toX[bolt] = creeps.x[creep];
      bolts.toY[bolt] = creeps.y[creep];
    }
    x = creeps.x[creep];
    y = creeps.y[creep];
  }
  hitAround(world, x, y, radius);
}

function destroyTowers(world: PerimeterWorld, cast: number, radius: number, healthEach: number): void {
  const { towers, casts } = world.tables;
  const { space } = world;
  space.insert(towers, TOWER_LAYER);
  const inside = space.within(casts.x[cast], casts.y[cast], radius, TOWER_LAYER);
  for (let i = 0; i < inside; i++) {
    const row = space.found[i];
    world.effects.burst(towers.x[row], towers.y[row], BURSTS.rubble, FORMS[towers.form[row]].family.color);
    towers.remove(row);
  }
  changeHealth(world, inside * healthEach);
}

function affectCreeps(world: PerimeterWorld, cast: number, radius: number, effect: Effect): void {
  const { creeps, casts } = world.tables;
  const { space } = world;
  const age = casts.age[cast];
  const inside = space.within(casts.x[cast], casts.y[cast], radius, CREEP_LAYER);
  const hitsNow = effect.hitEvery > 0 && age % effect.hitEvery === 0;
  for (let i = 0; i < inside; i++) {
    if (hitsNow) hitCreep(creeps, space.found[i]);
    if (effect.slow) slowCreep(creeps, space.found[i], effect.slow);
    if (effect.haste) hastenCreep(creeps, space.found[i], effect.haste);
  }
  const { whileOccupied } = effect;
  if (whileOccupied && inside > 0 && age % whileOccupied.every === 0) gain(world, whileOccupied.gain);
  if (!hitsNow) return;
  const drained = Math.min(inside, MOST_CREEPS_DRAINED);
  changeHealth(world, drained * effect.healthPerCreep);
  if (effect.cooldownSecondsPerCreep > 0) {
    const slot = casts.slot[cast];
    startCooldown(world, slot, spellIn(world.data, slot).cooldownSeconds + drained * effect.cooldownSecondsPerCreep);
  }
}

function work(world: PerimeterWorld, cast: number, effect: Effect): void {
  const { casts } = world.tables;
  const radius = spellRadius(world.data, casts.slot[cast]);
  if (casts.age[cast] === 0) {
    changeHealth(world, effect.health);
    if (effect.gain) gain(world, effect.gain);
  }
  if (effect.destroysTowers) destroyTowers(world, cast, radius, effect.destroysTowers.healthEach);
  for (let pass = 0; effect.chain && pass < effect.chain.passes; pass++) {
    chainLightning(world, cast, radius, effect.chain.strikes, pass === 0);
  }
  affectCreeps(world, cast, radius, effect);
}

/** The creeps must be in the spatial hash. */
export function runSpells(world: PerimeterWorld): void {
  const { casts, bolts } = world.tables;
  for (let row = 0; row < bolts.count; row++) if (++bolts.age[row] >= FADE_TICKS) bolts.remove(row);
  for (let row = 0; row < casts.count; row++) {
    const spell = spellIn(world.data, casts.slot[row]);
    if (casts.age[row] < spell.lasts) work(world, row, spell.outcomes[casts.outcome[row]]);
    if (++casts.age[row] >= spell.lasts + FADE_TICKS) casts.remove(row);
  }
}
