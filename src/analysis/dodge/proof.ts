/** Proves that nobody gets through. It errs the other way from the planner: it keeps every place that might be safe. */
import { HAZARD_FLOATS } from "../../engine/simulation-types.ts";
import { BitGrid, cellOf, kernelOf, wordsIn } from "./bit-grid.ts";
import { WORK } from "./flight.ts";
import type { Forecast, Outlook } from "./forecast.ts";

/** Allowances for the engine's float32 arithmetic. */
const SPEED_ALLOWANCE = 1.001;
const ROUNDING_PX = 0.02;
const NEIGHBOURS = [1, 1];

/**
 * Removes the cells in which a player is surely touching something at about the moment `part` / `parts` of the tick.
 * `reach` is the hit radius less the way from a cell's centre to its corner, and `stride` the longest move in a part.
 */
function removeDoomed(grid: BitGrid, outlook: Outlook, part: number, parts: number, reach: number, stride: number) {
  const { data, count } = outlook;
  const now = part / parts;
  const early = Math.max(0, (part - 0.5) / parts);
  const late = Math.min(1, (part + 0.5) / parts);
  let rows = 0;
  for (let at = 0, end = count * HAZARD_FLOATS; at < end; at += HAZARD_FLOATS) {
    const x = data[at];
    const y = data[at + 1];
    const dx = data[at + 2] - x;
    const dy = data[at + 3] - y;
    const radius = reach + data[at + 4];
    if (radius <= stride / 2 || !grid.mayMeet(x, y, x + dx, y + dy, radius)) continue;
    if (data[at + 5] !== 0) {
      rows += grid.removeCapsule(x, y, x + dx, y + dy, radius);
    } else if (Math.abs(dx) + Math.abs(dy) < (parts * radius) / 3) {
      rows += grid.removeDisc(x + now * dx, y + now * dy, radius);
    } else {
      // Too fast to catch at moments: take its track for half a part either side, in which the player moves little.
      rows += grid.removeCapsule(x + early * dx, y + early * dy, x + late * dx, y + late * dy, radius - stride / 2);
    }
  }
  return WORK.hazard * count + WORK.row * rows + WORK.word * wordsIn(grid.lattice);
}

/**
 * The tick by which every player has been hit, whatever its inputs, or undefined if that cannot be shown.
 * The forecast must start the run and be made `untilRead`.
 *
 * A cell here is a square, kept if any point of it may be reached unhit. Each tick is cut into `parts`, in each of
 * which the player crosses less than a cell, so that it cannot slip through a wall between two looks.
 */
export function proveImpossible(forecast: Forecast, parts: number): number | undefined {
  const { flight } = forecast;
  const move = flight.topSpeed * SPEED_ALLOWANCE;
  const pitch = (move * SPEED_ALLOWANCE) / parts;
  const { width, height } = flight.world.field;
  const lattice = {
    left: 0,
    top: 0,
    pitch,
    columns: Math.round(width / pitch) + 1,
    rows: Math.round(height / pitch) + 1,
  };
  const between = (cells: number): number => Math.max(0, cells - 1) * pitch;
  const wholeTick = kernelOf((x, y) => between(x) * between(x) + between(y) * between(y) <= move * move);
  const reach = flight.hitRadius - pitch * Math.SQRT1_2 - ROUNDING_PX;

  let [possible, spare] = [new BitGrid(lattice).add(...cellOf(lattice, forecast.from)), new BitGrid(lattice)];
  const bound = new BitGrid(lattice);
  for (let index = 0, outlook = forecast.at(0); outlook; outlook = forecast.at(++index)) {
    // Going a cell at a time is too quick along diagonals, so the whole tick's moves bound the result.
    bound.spreadFrom(possible, wholeTick);
    for (let part = 0; part <= parts; part++) {
      if (part > 0) [possible, spare] = [spare.spreadFrom(possible, NEIGHBOURS), possible];
      possible.survey();
      flight.work += removeDoomed(possible, outlook, part, parts, reach, move / parts);
    }
    possible.intersect(bound);
    if (!possible.survey()) return index + 1;
  }
  return undefined;
}
