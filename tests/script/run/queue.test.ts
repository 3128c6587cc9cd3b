import { expect, test } from "vitest";
import { simulate, stepped } from "../../support/arena.ts";

const TASKS = 300;
const TICKS = 800;
const WAITS = [1, 1, 1, 1, 2, 3, 254, 255, 256, 257, 512];

/** Each task folds its number into `order` when it wakes, and the emitter shows that as its angle. */
const sourceOf = (wait) => `import { fire, fork, ring, self, tick } from "hailstorm/pattern";
const WAITS = [${WAITS}];
let order = 0;
function* sleeper(n) {
  for (let turn = 0; ; turn++) {
    order = (order * 31 + n) % 65521;
    if ((n + turn) % 41 === 0 && n < ${TASKS}) fork(() => sleeper(n + ${TASKS}));
    if ((n * 7 + turn) % 53 === 0) return;
    yield ${wait};
  }
}
export default function* () {
  ring(${TASKS}, { speed: 0, script: sleeper });
  fork(function* () { for (;;) { self.x = order; yield; } });
}`;

/** The rule itself: one list of tasks for each tick, each joined at its end. */
function modelOrders(wait) {
  const due = Array.from({ length: TICKS + 600 }, () => []);
  due[1] = [...Array.from({ length: TASKS }, (_, n) => ({ n, turn: 0 })), "show"];
  const shown = [];
  let order = 0;
  for (let tick = 1; tick < TICKS; tick++) {
    for (const task of due[tick]) {
      if (task === "show") {
        shown.push(order);
        due[tick + 1].push(task);
        continue;
      }
      const { n, turn } = task;
      order = (order * 31 + n) % 65521;
      if ((n + turn) % 41 === 0 && n < TASKS) due[tick].push({ n: n + TASKS, turn: 0 });
      if ((n * 7 + turn) % 53 !== 0) due[tick + wait(n, turn)].push({ n, turn: turn + 1 });
    }
  }
  return shown;
}

test.each([
  ["alike", "1", () => 1],
  ["far ahead alike", "300", () => 300],
  [
    "unlike, near and far",
    `WAITS[(n + turn * turn) % ${WAITS.length}]`,
    (n, turn) => WAITS[(n + turn * turn) % WAITS.length],
  ],
])("tasks that wait %s wake in the order they were queued, across a restore too", (_, text, wait) => {
  const expected = modelOrders(wait);
  for (const batching of [true, "eager", false]) {
    const simulation = stepped(simulate(sourceOf(text), {}, { batching }), 1);
    const { bullets, tables } = simulation.world;
    const play = (ticks) =>
      Array.from({ length: ticks }, () => stepped(simulation, 1) && bullets.get(tables.emitters.handle[0], "x"));
    const early = play(100);
    const snapshot = simulation.snapshot();
    play(300);
    simulation.restore(snapshot);
    expect([...early, ...play(TICKS - 101)]).toEqual(expected);
  }
});

test("the room of tasks that end in their sleep is used again", () => {
  // One bullet in eight stays, so no page empties by itself. In all, the tasks would fill the heap twice over.
  const source = `import { fire, self } from "hailstorm/pattern";
    function* sleep(a, b, c, d) { yield 100000; self.x = a + b + c + d; }
    export default function* () {
      for (;;) {
        for (let i = 0; i < 4000; i++) fire({ speed: i % 8 ? 600 : 0, script: () => sleep(i, i + 1, i + 2, i + 3) });
        yield;
      }
    }`;
  const { world } = stepped(simulate(source), 32);
  expect(world.patterns.threads).toBe(world.bullets.count + 1);
  expect(world.bullets.count).toBeGreaterThan(16_000);
});
