import { expect, test } from "vitest";
import { arena } from "../../src/arena/arena.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { readManual } from "../../src/lab/guide/manual.ts";
import { scenarioOf } from "../../src/lab/project/project.ts";

test.each(["patterns.md", "bulletml.md", "lab.md"])(
  "every example that the guide offers from %s fires",
  async (page) => {
    const examples = (await readManual(page)).flatMap(({ example }) => example ?? []);
    expect(examples.length).toBeGreaterThan(0);
    for (const example of examples) {
      const simulation = createSimulation(arena, { ...scenarioOf(example), capacity: 4096 }, { log: () => {} });
      while (simulation.world.tick < 200 && simulation.world.bullets.fired === 0) simulation.step();
      expect(simulation.world.bullets.fired, example.files[example.entry]).toBeGreaterThan(0);
    }
  },
);

test("a link leads to a page that the guide has, or is left as its words", async () => {
  const html = (await readManual("lab.md")).map((passage) => passage.html).join("");
  expect(html).toContain('data-goes="#with-your-own-editor"');
  expect(html).toContain('data-anchor="with-your-own-editor"');
  expect(html).toContain("packed as in a replay.");
  expect(html).not.toContain("<img");
});
