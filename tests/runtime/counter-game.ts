import { Button, defineGame, FIRST_GAME_EVENT } from "../../src/api/game.ts";

export const ADD = 1;

/** A small game in which every input and command leaves a mark. `options.winAt` and `options.failAt` are ticks. */
export const counter = defineGame({
  id: "counter",
  version: 3,
  globals: { shots: 0, sum: 0 },
  steering: { speed: 5, focusedSpeed: 2.5 },
  load: () => ({ capacity: 4096 }),
  init(world) {
    world.player.place(240, 560);
    world.globals.sum = world.scenario.checkpoint?.sum ?? 0;
  },
  step(world, input) {
    const { winAt, failAt } = world.scenario.options ?? {};
    if (world.tick === failAt) throw new Error("The rules broke.");
    world.player.steer(input);
    world.bullets.fire({ x: 240, y: 160, angle: 360 * world.random(), speed: 4 });
    if (input.buttons & Button.fire) world.effects.emit(FIRST_GAME_EVENT, 1, 2, ++world.globals.shots);
    if (world.tick + 1 === winAt) world.outcome = "won";
  },
  command(world, [kind, amount]) {
    if (kind === ADD) world.globals.sum += amount;
  },
  checkpoint: (world) => ({ sum: world.globals.sum }),
});
