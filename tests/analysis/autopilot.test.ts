import { expect, test } from "vitest";
import { flyAutopilot } from "../../src/analysis/dodge/autopilot.ts";
import { analyseDodge } from "../../src/analysis/dodge/dodge.ts";
import { Button, defineGame } from "../../src/api/game.ts";
import { arena } from "../../src/arena/arena.ts";
import { hitsStandingAt, pattern, play } from "./support.ts";

/** Won by holding fire beside x = 60 for 100 ticks, while a boulder rolls down that very line. */
const siege = defineGame({
  id: "siege",
  version: 1,
  globals: { damage: 0, crushed: 0 },
  steering: { speed: 3, focusedSpeed: 1 },
  load: () => ({ field: { width: 200, height: 200 }, capacity: 64 }),
  init({ player }) {
    player.hitRadius = 3;
    player.place(100, 180);
  },
  step(world, input) {
    const { player, globals } = world;
    player.steer(input);
    if (Math.hypot(player.x - 60, player.y - (2 * world.tick + 2)) < 50 + player.hitRadius) globals.crushed = 1;
    if (input.buttons & Button.fire && Math.abs(player.x - 60) < 10 && ++globals.damage === 100) world.outcome = "won";
  },
  obstacles: (world, report) => report(60, 2 * world.tick, 0, 2, 50),
});

test("the autopilot holds its buttons, goes where it is asked and keeps clear of obstacles, until the game is won", () => {
  const flown = flyAutopilot(siege, {}, { ticks: 600, buttons: () => Button.fire, prefer: () => [60, 180] });
  expect(flown).toMatchObject({ outcome: "won", touchedAt: [] });
  expect(flown.inputs.length).toBeLessThan(250);
  const simulation = play({}, flown.inputs, siege);
  expect(simulation.hash()).toBe(flown.hash);
  expect(simulation.world.globals.crushed).toBe(0);
});

test("the dodge analysis takes another game, with its obstacles", () => {
  const result = analyseDodge({}, { game: siege, ticks: 150 });
  expect(result.verdict).toBe("survivable");
  expect(play({}, result.inputs, siege).world.globals.crushed).toBe(0);
  expect(result.safeSpots.length).toBeGreaterThan(0);
  expect(result.safeSpots.filter(([x]) => x > 7 && x < 113)).toEqual([]);
});

test("the autopilot gets through aimed fans and random rings, the same way every time", () => {
  const storm = pattern(
    "for (;;) { fan(5, 30, { angle: aim(), speed: 5 }); ring(30, { angle: random(0, 12), speed: 3 }); yield 8; }",
  );
  const flown = flyAutopilot(arena, storm, { ticks: 300 });
  expect(hitsStandingAt(storm, [240, 560], 300)).toBeGreaterThan(10);
  expect(play(storm, flown.inputs).world.player.hits).toBe(0);
  expect(flyAutopilot(arena, storm, { ticks: 300 })).toEqual(flown);
});

test("where there is no way out, the autopilot says so and flies on", () => {
  const wall = pattern("for (let x = 0; x <= 480; x += 4) fire({ x, y: -20, speed: 40 });");
  const flown = flyAutopilot(arena, wall, { ticks: 40 });
  expect(flown.inputs).toHaveLength(40);
  expect(flown.touchedAt.length).toBeGreaterThan(0);
  expect(play(wall, flown.inputs).hash()).toBe(flown.hash);
});

test("a game without steering is refused", () => {
  expect(() => flyAutopilot({ ...siege, steering: undefined }, {}, { ticks: 1 })).toThrow(/Declare its `steering`/);
});
