import { describe, expect, test } from "vitest";
import { run, script, withEmitterInterpreted } from "../pattern/support/run.ts";

describe.each([
  ["compiled", (source) => source, 0],
  ["interpreted", withEmitterInterpreted, 1],
])("console.log, %s", (_, rewrite, interpreted) => {
  function play(body, ticks, top = "") {
    const printed = [];
    const simulation = run(rewrite(script(body, top)), ticks, {}, { log: (line) => printed.push(line) });
    expect(simulation.interpreted).toHaveLength(interpreted);
    return { simulation, printed };
  }

  test("shows values with their tick and line", () => {
    const body = `yield 2; const table = [1, 2]; table[0]++;
      console.log("at", tick / 4, rank > 0, { speed: rank, color: rgb(255, 0, 0) }, table, null, undefined);
      console.warn(\`t=\${tick}\`, "x" + rank + "!", 1 + tick, self);`;
    const { printed } = play(body, 3, 'console.log("top");');
    expect(printed.map(({ tick, place, text }) => [tick, place.line, text])).toEqual([
      [0, 1, "top"],
      [2, 2, 'at 0.5 true { speed: 0.5, color: "#ff0000" } [ 2, 2 ] null undefined'],
      [2, 3, "t=2 x0.5! 3 Handle { x: 240, y: 160, angle: 90, speed: 0 }"],
    ]);
  });

  test("changes no result", () => {
    const hashOf = (log) =>
      play(`for (;;) { const one = fire({ angle: random(0, 9) }); ${log} yield; }`, 9).simulation.hash();
    expect(hashOf("console.log(one, player);")).toBe(hashOf(""));
    expect(play("console.log(player);", 1).simulation.inspector.playerWasRead).toBe(false);
  });

  test("follows a rewind, and prints each line once", () => {
    const { simulation, printed } = play("for (;;) { console.log(tick); yield; }", 2);
    const texts = () => simulation.inspector.log().map(({ text }) => text);
    const early = simulation.snapshot();
    for (let tick = 2; tick < 5; tick++) simulation.step();
    const late = simulation.snapshot();
    simulation.restore(early);
    simulation.step();
    expect(texts()).toEqual(["0", "1", "2"]);
    simulation.restore(late);
    expect(texts()).toEqual(["0", "1", "2", "3", "4"]);
    expect(printed).toHaveLength(5);
  });

  test("is capped in a tick, in all, and in length", () => {
    const { printed } = play(
      `for (;;) { for (let i = 0; i < 300; i++) console.log("\\x1b${"x".repeat(900)}"); yield; }`,
      30,
    );
    expect(printed[0].text).toBe(` ${"x".repeat(499)}…`);
    expect(printed[100].text).toMatch(/100 lines a tick/);
    expect(printed).toHaveLength(2001);
    expect(printed.at(-1).text).toMatch(/2000 lines/);
  });
});
