import type { Input } from "../../engine/game.ts";
import type { DodgeResult, Point } from "../types.ts";
import type { Flight } from "./flight.ts";
import { nearestEdge } from "./gap.ts";

export const MOST_CLEARANCE_PX = 64;

/** What really happened when some inputs were played from the start. The clearance is below 0 after a touch. */
export type Witness = Pick<DodgeResult, "inputs" | "path" | "clearancePx" | "tightest">;

const SIDESTEPS: readonly Point[] = [
  ...([-4, 4] as const).flatMap((step): Point[] => [
    [step, 0],
    [0, step],
  ]),
  ...([-3, 3] as const).flatMap((step): Point[] => [
    [step, step],
    [step, -step],
  ]),
];

/** The best clearance a short step from the latest move. It tells a real pinch from a bullet passed closely by choice. */
function roomNearby(flight: Flight): number {
  const hazards = flight.hazards();
  const { width, height } = flight.world.field;
  const [from, to] = flight.lastMove;
  const rooms = SIDESTEPS.map(([dx, dy]) => {
    const shift = ([x, y]: Point): Point => [
      Math.max(0, Math.min(width, x + dx)),
      Math.max(0, Math.min(height, y + dy)),
    ];
    return nearestEdge(hazards, shift(from), shift(to), 2 * MOST_CLEARANCE_PX);
  });
  return Math.max(...rooms) - flight.hitRadius;
}

/** Runs the real simulation from the start for `ticks`, and measures the room left. `step` must run one tick. */
export function witness(flight: Flight, ticks: number, step: (index: number) => Input): Witness {
  flight.restore(flight.start);
  const inputs: Input[] = [];
  const path = [flight.place];
  let clearancePx = MOST_CLEARANCE_PX;
  let tightest: Witness["tightest"];
  let leastRoom = Number.POSITIVE_INFINITY;
  while (inputs.length < ticks && !flight.isOver) {
    inputs.push(step(inputs.length));
    path.push(flight.place);
    const { x, y } = flight.world.player;
    const clearance = flight.clearance(MOST_CLEARANCE_PX);
    if (clearance < 0) return { inputs, path, clearancePx: clearance };
    if (clearance >= Math.min(MOST_CLEARANCE_PX, clearancePx + 2)) continue;
    const room = Math.max(clearance, roomNearby(flight)) + 2 * clearance;
    if (room < leastRoom) [leastRoom, tightest] = [room, { tick: inputs.length, x, y }];
    clearancePx = Math.min(clearancePx, clearance);
  }
  return { inputs, path, clearancePx, tightest };
}

export function witnessInputs(flight: Flight, inputs: readonly Input[]): Witness {
  return witness(flight, inputs.length, (index) => {
    flight.play(inputs[index]);
    return inputs[index];
  });
}
