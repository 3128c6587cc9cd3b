import { createSimulation } from "../../../src/engine/simulation.ts";
import { spawnCreep } from "../../../src/games/perimeter/rules/creeps.ts";
import { CREEPS, creepKind } from "../../../src/games/perimeter/rules/data/creeps.ts";
import { FACTIONS } from "../../../src/games/perimeter/rules/data/spells.ts";
import { FORMS, formNamed, TARGETINGS } from "../../../src/games/perimeter/rules/data/towers.ts";
import { orders } from "../../../src/games/perimeter/rules/messages.ts";
import { perimeter } from "../../../src/games/perimeter/rules/perimeter.ts";

export const ROAD_Y = 360;
export const BASE_X = 940;
const STRAIGHT = JSON.stringify({
  path: [
    [0, ROAD_Y],
    [BASE_X, ROAD_Y],
  ],
});

export const scenarioOf = (map = STRAIGHT, more = {}) => ({ entry: "m.json", files: { "m.json": map }, ...more });

/** A firing range: one straight road, and no waves unless they are asked for. */
export function range({ map = STRAIGHT, waves = false, rich = true, ...scenario } = {}) {
  const simulation = createSimulation(perimeter, scenarioOf(map, scenario));
  const { world } = simulation;
  const { creeps, towers } = world.tables;
  const { globals } = world;
  if (waves) simulation.command(orders.callWave(1));
  else globals.spawnTimer = 1e9;
  if (rich) Object.assign(globals, { points: 10_000, lines: 10_000, polygons: 100 });

  function run(ticks = 1) {
    for (let i = 0; i < ticks; i++) simulation.step();
  }

  /** A creep that stands still, unless it `walks`. With `hits` it outlasts whatever is tried on it. */
  function creep(name, x, { y = ROAD_Y, walks = false, hits = 0 } = {}) {
    const row = spawnCreep(world, creepKind(name));
    creeps.x[row] = x;
    creeps.y[row] = y;
    creeps.distanceToBase[row] = BASE_X - x;
    if (hits > 0) creeps.hitsLeft[row] = hits;
    if (!walks) [creeps.slowPercent[row], creeps.slowTicks[row]] = [100, 1e9];
    const id = creeps.id[row];
    const read = (column) => creeps[column][creeps.rowOf(id)];
    return {
      read,
      name: () => CREEPS[read("kind")]?.id,
      taken: () => hits - read("hitsLeft"),
      remove: () => creeps.remove(creeps.rowOf(id)),
    };
  }

  /** Builds and upgrades by orders, as a player would. */
  function tower(name, x, y, targeting = "closest") {
    const form = formNamed(name);
    const before = towers.count;
    simulation.command(orders.build(form.index - form.tier, x, y));
    if (towers.count === before) throw new Error(`${name} was not built.`);
    const id = towers.id[towers.count - 1];
    simulation.command(orders.retarget(id, TARGETINGS.indexOf(targeting)));
    for (let tier = 0; tier < form.tier; tier++) simulation.command(orders.upgrade(id));
    const read = (column) => towers[column][towers.rowOf(id)];
    return { id, read, name: () => FORMS[read("form")]?.name };
  }

  /** Which of the next `ticks`, counted from 0, change what `measure` gives. */
  function ticksThatChange(measure, ticks) {
    const changed = [];
    for (let tick = 0; tick < ticks; tick++) {
      const before = measure();
      run();
      if (measure() !== before) changed.push(tick);
    }
    return changed;
  }

  return {
    ...{ simulation, world, globals, creeps, towers, run, creep, tower, ticksThatChange },
    dummy: (x, more = {}) => creep("S1", x, { hits: 10_000, ...more }),
    order: (command) => simulation.command(command),
    purse: () => [globals.points, globals.lines, globals.polygons],
  };
}

/** A range for the faction that has this spell, whose every cast has the outcome with this index. */
export function spellRange(name, outcome = 0) {
  const faction = FACTIONS.findIndex(({ spells }) => spells.some((spell) => spell.name === name));
  const slot = FACTIONS[faction].spells.findIndex((spell) => spell.name === name);
  const rand = (outcome + 0.5) / FACTIONS[faction].spells[slot].outcomes.length;
  const made = range({ options: { faction }, rand });
  return {
    ...made,
    cast: (x = 400, y = ROAD_Y) => made.order(orders.cast(slot, x, y)),
    cooldown: () => made.world.tables.cooldowns.left[slot],
  };
}
