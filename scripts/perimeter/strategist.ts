/** A plain, deterministic player of Perimeter. It follows a shopping list, and gives only orders that a hand could. */
import type { Command } from "../../src/engine/game.ts";
import { FORMS, type Form, formNamed, TARGETINGS } from "../../src/games/perimeter/rules/data/towers.ts";
import { canAfford } from "../../src/games/perimeter/rules/economy.ts";
import type { Point } from "../../src/games/perimeter/rules/map.ts";
import { orders } from "../../src/games/perimeter/rules/messages.ts";
import { obstacleAt } from "../../src/games/perimeter/rules/placement.ts";
import { spellIn } from "../../src/games/perimeter/rules/spells.ts";
import type { PerimeterWorld } from "../../src/games/perimeter/rules/state.ts";
import { hasWon } from "../../src/games/perimeter/rules/winning.ts";

const forms = (names: string): Form[] => names.split(", ").map(formNamed);
const OPENING = forms(
  "Bullet, Missile, X2000, Shining, Rapid Fire, Missile, Shining, Missile, Shining, Bullet, X2000, Missile, Shining, " +
    "Rapid Fire, Missile, Shining, Missile, Shining, Bullet, X2000, Rapid Fire, Missile, Shining, Veteran",
);
const THEN_OVER_AND_OVER = forms(
  "Bullet, X2000, Rapid Fire, Freeze, Missile, Shining, Veteran, Bullet, X2000, Rapid Fire, Permafrost, " +
    "Missile, Shining, Veteran, Sniper, Needle, Scalpel, Flame Spire, Tank, Warfare",
);
/** In a swarm, a blast hits dozens. */
const IN_A_SWARM = forms("Missile, Shining, Missile, Shining, Missile, Shining, Veteran");
const TICKS_BETWEEN_MOVES = 30;
const SITE_SPACING = 10;
const CROWD_WORTH_A_SPELL = 8;

function pointsAlong(path: readonly Point[], spacing: number): Point[] {
  return path.slice(1).flatMap(([x1, y1], index) => {
    const [x0, y0] = path[index];
    const steps = Math.ceil(Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0)) / spacing);
    return Array.from({ length: steps }, (_, i): Point => [x0 + ((x1 - x0) * i) / steps, y0 + ((y1 - y0) * i) / steps]);
  });
}

const isNear = ([x0, y0]: Point, [x1, y1]: Point, range: number): boolean =>
  (x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0) <= range * range;

/**
 * The free site that has the most road in range. Early road counts for more: it leaves time for the broods.
 * A swarm has none, and is met near the base, where its lanes crowd together.
 */
function bestSite({ data: { map }, tables: { towers } }: PerimeterWorld, range: number): Point | undefined {
  const spacing = SITE_SPACING * map.scale;
  const road = pointsAlong(map.paths[towers.count % map.paths.length], spacing);
  let best: Point | undefined;
  let most = 0;
  for (let y = 0; y < map.field.height; y += spacing) {
    for (let x = 0; x < map.field.width; x += spacing) {
      const site: Point = [x, y];
      let covered = 0;
      for (let i = 0; i < road.length; i++)
        if (isNear(site, road[i], map.swarm ? range + map.pathWidth / 2 : Math.min(range, 120)))
          covered += map.swarm ? i : road.length - i;
      if (covered > most && !obstacleAt(map, towers, x, y)) [best, most] = [site, covered];
    }
  }
  return best;
}

function purchase(world: PerimeterWorld, form: Form): Command[] {
  const { towers } = world.tables;
  if (form.tier === 0) {
    const site = bestSite(world, form.range);
    return site ? [orders.build(form.index, ...site)] : [];
  }
  const row = towers.form.subarray(0, towers.count).findIndex((built) => FORMS[built + 1] === form);
  if (row < 0) return [];
  const targeting = TARGETINGS.indexOf(form.shot?.homing ? "first" : "closest");
  return [orders.upgrade(towers.id[row]), orders.retarget(towers.id[row], targeting)];
}

/** Casts a ready spell that cannot cost health into the thickest crowd. */
function castAtCrowd({ tables: { creeps, cooldowns }, data }: PerimeterWorld, least: number): Command[] {
  const isSafe = (slot: number): boolean =>
    spellIn(data, slot).outcomes.every(({ health, destroysTowers }) => health >= 0 && !destroysTowers);
  const slot = cooldowns.left.findIndex((left, each) => left === 0 && each < cooldowns.count && isSafe(each));
  if (slot < 0) return [];
  const places = Array.from({ length: Math.min(creeps.count, 200) }, (_, row): Point => [creeps.x[row], creeps.y[row]]);
  const crowds = places.map((at) => places.filter((other) => isNear(at, other, spellIn(data, slot).radius)).length);
  const thickest = Math.max(0, ...crowds);
  return thickest < least ? [] : [orders.cast(slot, ...places[crowds.indexOf(thickest)])];
}

/** Returns a function that gives the orders for the world as it stands. Call it after every tick. */
export function createStrategist(): (world: PerimeterWorld) => Command[] {
  let bought = 0;
  return (world) => {
    const wanted = (): Form =>
      world.data.map.swarm
        ? IN_A_SWARM[bought % IN_A_SWARM.length]
        : (OPENING[bought] ?? THEN_OVER_AND_OVER[(bought - OPENING.length) % THEN_OVER_AND_OVER.length]);
    if (world.tick % TICKS_BETWEEN_MOVES !== 0) return [];
    if (hasWon(world.data, world.globals)) return [orders.finish()];
    // Only bosses pay polygons, and they are too rare to wait for.
    while (wanted().cost[2] > world.globals.polygons) bought++;
    const form = wanted();
    if (!canAfford(world.globals, form.cost)) {
      return world.globals.wave === 0 ? [orders.callWave(1)] : castAtCrowd(world, CROWD_WORTH_A_SPELL);
    }
    bought++;
    return purchase(world, form);
  };
}
