import { atan2, type ColorName, type Handle, type Shot } from "../../../api/game.ts";
import { hitCreepFrom, slowCreep } from "./creeps.ts";
import { FORMS, type Form, type ShotData } from "./data/towers.ts";
import { BURSTS, blastRing } from "./draw/bursts.ts";
import { volleyColor } from "./draw/towers.ts";
import { PerimeterEvent } from "./messages.ts";
import { CREEP_LAYER, type PerimeterWorld } from "./state.ts";

const VOLLEY_TURN_DEGREES = 1.3;

// Reused, so that firing allocates nothing. Every field that changes is written before each shot.
const aimed: Shot = { x: 0.5, y: 0.5, angle: 0.5, speed: 0, scale: 0.5, payload: 0, friendly: true };
const ring = {
  x: 0,
  y: 0,
  angle: 0.5,
  speed: 0.5,
  turn: 0.5,
  life: 0,
  color: "cyan" as ColorName,
  style: "rice",
  scale: 1.15,
  offset: 24,
  payload: 0,
  friendly: true,
} satisfies Shot;

/** Fires the way that the tower faces. */
export function fireAt({ tables, bullets }: PerimeterWorld, tower: number, shot: ShotData, target: number): void {
  const { towers, creeps, shots } = tables;
  aimed.x = towers.x[tower];
  aimed.y = towers.y[tower];
  aimed.angle = towers.facing[tower];
  aimed.speed = shot.speed;
  aimed.style = shot.style;
  aimed.color = shot.color;
  aimed.scale = shot.scale;
  aimed.payload = -towers.id[tower];
  if (shot.hits === 1 && !shot.homing && shot.blast === 0 && !shot.slow) {
    bullets.fire(aimed);
    return;
  }
  const row = shots.add();
  if (row < 0) return;
  aimed.payload = shots.id[row];
  shots.bullet[row] = bullets.fireTracked(aimed);
  shots.tower[row] = towers.id[tower];
  shots.form[row] = towers.form[tower];
  shots.hitsLeft[row] = shot.hits;
  shots.target[row] = shot.homing ? creeps.id[target] : 0;
  shots.targetKind[row] = creeps.kind[target];
}

export function fireVolley(world: PerimeterWorld, tower: number, volley: NonNullable<Form["volley"]>): void {
  const { towers } = world.tables;
  const sense = towers.id[tower] % 2 === 0 ? 1 : -1;
  towers.facing[tower] = (towers.facing[tower] + sense * VOLLEY_TURN_DEGREES) % 360;
  ring.x = towers.homeX[tower];
  ring.y = towers.homeY[tower];
  ring.speed = volley.speed;
  ring.turn = -sense * volley.curve;
  ring.life = volley.life;
  ring.payload = -towers.id[tower];
  ring.color = volleyColor(world.data.map, towers.homeX[tower], towers.homeY[tower]);
  for (let i = 0; i < volley.shots; i++) {
    ring.angle = towers.facing[tower] + (360 * i) / volley.shots;
    world.bullets.fire(ring);
  }
}

/** Turns homing shots, and forgets the shots that are gone. */
export function steerShots({ tables: { shots, creeps, pierced }, bullets }: PerimeterWorld): void {
  for (let row = 0; row < shots.count; row++) {
    const bullet = shots.bullet[row];
    if (!bullets.isAlive(bullet)) {
      shots.remove(row);
    } else if (shots.target[row] !== 0) {
      const target = creeps.rowOf(shots.target[row]);
      if (target < 0 || creeps.kind[target] !== shots.targetKind[row]) {
        shots.target[row] = 0;
        continue;
      }
      const angle = atan2(creeps.y[target] - bullets.get(bullet, "y"), creeps.x[target] - bullets.get(bullet, "x"));
      bullets.set(bullet, "angle", angle);
    }
  }
  for (let row = 0; row < pierced.count; row++) {
    if (shots.rowOf(pierced.shot[row]) < 0) pierced.remove(row);
  }
}

/** Notes that the shot has met the creep. Returns false if it had before. */
function pierce({ tables: { pierced } }: PerimeterWorld, shotId: number, creepId: number): boolean {
  for (let row = 0; row < pierced.count; row++) {
    if (pierced.shot[row] === shotId && pierced.creep[row] === creepId) return false;
  }
  const row = pierced.add();
  if (row >= 0) {
    pierced.shot[row] = shotId;
    pierced.creep[row] = creepId;
  }
  return true;
}

function affect(world: PerimeterWorld, row: number, shot: ShotData, creep: number): void {
  if (shot.hits > 0) hitCreepFrom(world, creep, world.tables.shots.tower[row]);
  if (shot.slow) slowCreep(world.tables.creeps, creep, shot.slow);
}

function land(world: PerimeterWorld, bullet: Handle, row: number, shot: ShotData, struck: number): void {
  const { space, effects, bullets } = world;
  const x = bullets.get(bullet, "x");
  const y = bullets.get(bullet, "y");
  affect(world, row, shot, struck);
  if (shot.blast > 0) {
    const inBlast = space.within(x, y, shot.blast, CREEP_LAYER);
    for (let i = 0; i < inBlast; i++) if (space.found[i] !== struck) affect(world, row, shot, space.found[i]);
    effects.burst(x, y, blastRing(world.tables.shots.form[row]), shot.slow ? BURSTS.frost.color : BURSTS.embers.color);
  }
  if (shot.slow) {
    effects.burst(x, y, BURSTS.frost);
    effects.emit(PerimeterEvent.slowed, x, y);
  } else if (shot.blast > 0) {
    effects.burst(x, y, BURSTS.embers);
    effects.emit(PerimeterEvent.blast, x, y);
  }
}

/** Call after `advance`, with the creeps in the spatial hash. */
export function landShots(world: PerimeterWorld): void {
  const { space, bullets, effects } = world;
  const { creeps, shots } = world.tables;
  const contacts = space.hitShots(CREEP_LAYER, 0);
  for (let i = 0; i < contacts; i++) {
    const creep = space.contactRow[i];
    // A layer that has already popped in this tick stops nothing.
    if (creeps.hitsLeft[creep] === 0) continue;
    const bullet = space.contactShot[i];
    if (!bullets.isAlive(bullet)) continue;
    const payload = bullets.payload(bullet);
    if (payload < 0) {
      hitCreepFrom(world, creep, -payload);
      bullets.vanish(bullet);
    } else {
      const row = shots.rowOf(payload);
      const { shot } = FORMS[shots.form[row]];
      if (!shot || (shot.hits > 1 && !pierce(world, payload, creeps.id[creep]))) continue;
      land(world, bullet, row, shot, creep);
      if (--shots.hitsLeft[row] <= 0) bullets.vanish(bullet);
    }
    if (!world.data.map.swarm) effects.burst(creeps.x[creep], creeps.y[creep], BURSTS.impact);
  }
}
