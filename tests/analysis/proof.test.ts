import fc from "fast-check";
import { expect, test } from "vitest";
import { Flight } from "../../src/analysis/dodge/flight.ts";
import { Forecast } from "../../src/analysis/dodge/forecast.ts";
import { nearestEdge } from "../../src/analysis/dodge/gap.ts";
import { proveImpossible } from "../../src/analysis/dodge/proof.ts";
import { defineGame } from "../../src/api/game.ts";
import { play } from "./support.ts";

const TICKS = 8;
const SIDE = 100;

/** Fires all its shots at once, around a player in the middle. */
const gameOf = (shots, hitRadius) =>
  defineGame({
    id: "thicket",
    version: 1,
    steering: { speed: 5, focusedSpeed: 2.5 },
    load: () => ({ field: { width: SIDE, height: SIDE }, capacity: 4096, cullMargin: 1000 }),
    init({ player, bullets }) {
      player.hitRadius = hitRadius;
      player.place(SIDE / 2 + 0.37, SIDE / 2);
      for (const shot of shots) bullets.fire(shot);
    },
    step: ({ player }, input) => player.steer(input),
  });

/** Random shots, slow and fast, less every one that would touch a player with these inputs: a tunnel with no slack. */
function thicketAround(inputs, seed) {
  let state = seed;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const path = Array.from(
    { length: TICKS + 1 },
    (_, tick) => play({}, inputs.slice(0, tick), gameOf([], 0)).world.player,
  );
  const fastest = [2, 8, 60][seed % 3];
  const shots = Array.from({ length: 3000 }, () => {
    const [driftX, driftY, meets] = [(2 * random() - 1) * fastest, (2 * random() - 1) * fastest, random() * TICKS];
    return { x: random() * SIDE - driftX * meets, y: random() * SIDE - driftY * meets, speed: 0, driftX, driftY };
  });
  const misses = ({ x, y, driftX, driftY }, tick) => {
    // A shot stands still for the tick in which it is fired.
    const at = (moves) => [x + driftX * Math.max(0, moves), y + driftY * Math.max(0, moves)];
    const hazard = { data: Float32Array.of(...at(tick - 1), ...at(tick), 4, 0), count: 1 };
    return nearestEdge(hazard, [path[tick].x, path[tick].y], [path[tick + 1].x, path[tick + 1].y], 9) > 2.502;
  };
  return shots.filter((shot) => inputs.every((_, tick) => misses(shot, tick)));
}

function proofFor(game, parts) {
  const flight = new Flight(game, {}, {});
  return proveImpossible(new Forecast(flight, flight.start, { ticks: TICKS, untilRead: true }), parts);
}

test("there is no proof where any analogue inputs get through, however narrowly, and there is for a larger player", () => {
  const axis = fc.integer({ min: -127, max: 127 });
  const input = fc.record({ moveX: axis, moveY: axis, buttons: fc.constant(0) });
  const flights = fc.oneof(
    fc.array(input, { minLength: TICKS, maxLength: TICKS }),
    input.map((held) => Array(TICKS).fill(held)),
  );
  const property = fc.property(flights, fc.integer({ min: 1000, max: 1e9 }), (inputs, seed) => {
    const shots = thicketAround(inputs, seed);
    expect(play({}, inputs, gameOf(shots, 2.5)).world.player.hits).toBe(0);
    expect([proofFor(gameOf(shots, 2.5), 5), proofFor(gameOf(shots, 2.5), 10)]).toEqual([undefined, undefined]);
    expect(proofFor(gameOf(shots, 6), 5)).toBeDefined();
  });
  fc.assert(property, { seed: 11, numRuns: 12, endOnFailure: true });
});
