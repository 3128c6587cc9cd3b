import type { Pen } from "../../../../api/game.ts";
import { HURT_TICKS } from "../economy.ts";
import { BASE_RADIUS } from "../placement.ts";
import { MAX_CREEPS, type PerimeterWorld } from "../state.ts";
import { drawBase } from "./base.ts";
import { drawCreeps } from "./creeps.ts";
import { drawRoad, drawRoadSides } from "./road.ts";
import { drawBolts, drawCasts } from "./spells.ts";
import { GROUND } from "./sprites.ts";
import { drawTowers } from "./towers.ts";

/** One for each creep of a full crowd, and room for everything else. */
export const MAX_SHAPES = MAX_CREEPS + 20_480;
/** How much of the ground's colour lies over a swarm's shots, so that what matters stands out from them. */
const SWARM_VEIL = 0.42;

function drawHurt({ globals, data, tick }: PerimeterWorld, pen: Pen): void {
  const hurt = globals.hurtTicks / HURT_TICKS;
  const { base, scale } = data.map;
  pen.alpha(0.7 * hurt).disc(base.x, base.y, BASE_RADIUS * scale * (1.5 - 0.4 * hurt), 0xff2f4f);
  pen.shake(2 * hurt * scale * Math.sin(2.1 * tick), 2 * hurt * scale * Math.cos(2.9 * tick));
}

export function drawField(world: PerimeterWorld, pen: Pen): void {
  const { globals, tick } = world;
  const { map, faction } = world.data;
  const { width, height } = map.field;
  pen.backdrop(map.backdrop.bottom, map.backdrop.bottom);
  pen.image(GROUND, width / 2, height / 2, width, height);
  pen.endBackdrop();
  drawRoad(pen, map, tick);
  if (map.swarm) {
    pen.bullets(false);
    pen.alpha(SWARM_VEIL).rectangle(width / 2, height / 2, 1.1 * width, 1.1 * height, map.backdrop.top);
    drawRoadSides(pen, map);
  }
  drawCasts(world, pen, "ground");
  drawTowers(world, pen);
  pen.bullets(false);
  drawCreeps(world, pen);
  drawBase(pen, map, faction, globals.health, tick);
  if (globals.hurtTicks > 0) drawHurt(world, pen);
  drawCasts(world, pen, "air");
  drawBolts(world, pen);
  pen.particles();
}
