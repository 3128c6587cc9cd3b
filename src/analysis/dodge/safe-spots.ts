/** Places where a player who stands still from the start is never hit. */
import { HAZARD_FLOATS } from "../../engine/simulation-types.ts";
import type { Point } from "../types.ts";
import { BitGrid, cellOf } from "./bit-grid.ts";
import { type Flight, WORK } from "./flight.ts";
import { Forecast } from "./forecast.ts";
import { isFarFrom, pointsByRegion } from "./regions.ts";

const PITCH_PX = 1;
const AIMED_PITCH_PX = 2;
const ROUNDING_PX = 0.02;
/** The work for trying places that depend on aim. */
const BUDGET = 0.8e9;
/** Where else to stand, as shares of the field, to see what aimed shots leave alone. */
const VIEWPOINTS = [
  [0.06, 0.94],
  [0.94, 0.3],
] as const;
const SURVEY_PITCH_PX = 32;

/** The places that nothing in the forecast touches. For a player who stands still, that test is exact. */
function untouched(forecast: Forecast, pitch: number): BitGrid {
  const { flight } = forecast;
  const { width, height } = flight.world.field;
  const [columns, rows] = [width, height].map((size) => Math.floor(size / pitch) + 1);
  const safe = new BitGrid({ left: 0, top: 0, pitch, columns, rows }).fill();
  for (let index = 0; index % 4 > 0 || safe.survey(); index++) {
    const outlook = forecast.at(index);
    if (!outlook) break;
    const { data, count, blur } = outlook;
    for (let at = 0; at < count * HAZARD_FLOATS; at += HAZARD_FLOATS) {
      const radius = data[at + 4] + flight.hitRadius + blur + ROUNDING_PX;
      if (!safe.mayMeet(data[at], data[at + 1], data[at + 2], data[at + 3], radius)) continue;
      flight.work += WORK.row * safe.removeCapsule(data[at], data[at + 1], data[at + 2], data[at + 3], radius);
    }
  }
  return safe;
}

function standAt(flight: Flight, [x, y]: Point): void {
  flight.restore(flight.start);
  flight.world.player.place(x, y);
}

/** Whether the real simulation leaves a player there alone. */
export function isSafeToStand(flight: Flight, place: Point, ticks: number): boolean {
  standAt(flight, place);
  const { world } = flight;
  const hasObstacles = flight.simulation.game.obstacles !== undefined;
  while (world.tick < ticks && !flight.isOver) {
    flight.step();
    if (world.player.touching > 0) return false;
    if (hasObstacles && flight.clearance(0) < 0) return false;
  }
  return true;
}

/** Aimed shots differ for every place, so what a few runs leave untouched only suggests where to try standing. */
function safeSpotsUnderAim(flight: Flight, ticks: number): Point[] {
  const { width, height } = flight.world.field;
  flight.restore(flight.start);
  const budget = BUDGET * Math.max(1, ticks / 600);
  const maps: BitGrid[] = [];
  const workBefore = flight.work;
  for (const place of [flight.place, ...VIEWPOINTS.map(([x, y]): Point => [x * width, y * height])]) {
    if (flight.work - workBefore > budget) break;
    standAt(flight, place);
    maps.push(untouched(new Forecast(flight, flight.simulation.snapshot(), { ticks }), AIMED_PITCH_PX));
  }
  const survey: Point[] = [];
  for (let y = height; y >= 0; y -= SURVEY_PITCH_PX) {
    for (let x = 0; x <= width; x += SURVEY_PITCH_PX) {
      if (maps.some((map) => map.has(...cellOf(map.lattice, [x, y])))) survey.push([x, y]);
    }
  }
  // Every region's best point comes before any region's second best.
  const regions = maps.map(pointsByRegion);
  const suggested = regions
    .flatMap((list) => list.flatMap((points, size) => points.map((place, nth) => ({ place, turn: size + 16 * nth }))))
    .sort((a, b) => a.turn - b.turn);

  const spots: Point[] = [];
  const limit = flight.work + budget;
  const tryAll = (places: readonly Point[], most: number): void => {
    for (const place of places) {
      if (flight.work > limit || spots.length >= most) return;
      if (isFarFrom(spots, place) && isSafeToStand(flight, place, ticks)) spots.push(place);
    }
  };
  tryAll(
    suggested.map(({ place }) => place),
    Number.POSITIVE_INFINITY,
  );
  tryAll(survey, 3);
  return spots;
}

/** `fixed` is the whole run's forecast, if nothing in it read the player. */
export function findSafeSpots(flight: Flight, ticks: number, fixed: Forecast | undefined): Point[] {
  if (!fixed) return safeSpotsUnderAim(flight, ticks);
  const spots = pointsByRegion(untouched(fixed, PITCH_PX)).flat();
  // A game's own rules may follow the player unseen by any script. Standing on a few spots would show it.
  const holds = spots.slice(0, 4).every((place) => isSafeToStand(flight, place, ticks));
  return holds ? spots : safeSpotsUnderAim(flight, ticks);
}
