import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createStrategist } from "../../../scripts/perimeter/strategist.ts";
import { createSimulation } from "../../../src/engine/simulation.ts";
import { verifyGame } from "../../../src/engine/verify.ts";
import { shopOf } from "../../../src/games/perimeter/rules/data/towers.ts";
import { orders } from "../../../src/games/perimeter/rules/messages.ts";
import { perimeter } from "../../../src/games/perimeter/rules/perimeter.ts";
import { CAMPAIGN, mapScenario } from "../../../src/games/perimeter/rules/shipped.ts";
import { readView } from "../../../src/games/perimeter/rules/view.ts";
import { decodeReplay } from "../../../src/runtime/replay/codec.ts";
import { verifyReplay } from "../../../src/runtime/replay/verify.ts";

const shippedReplay = (name) => decodeReplay(readFileSync(`assets/replays/${name}.replay`));
const checkpoint = JSON.parse(readFileSync("tests/fixtures/defence-checkpoint-v1.json", "utf8"));

test.each(CAMPAIGN)(
  "a bot's replay wins %s with ordinary resources",
  (id) => {
    const replay = shippedReplay(id === CAMPAIGN[0] ? "defence" : `defence-${id}`);
    expect(replay.scenario).toEqual({ ...mapScenario(id), rules: 2 });
    expect(verifyReplay(replay, [perimeter])).toMatchObject({ verified: true, outcome: "won" });
  },
  60_000,
);

// All of it takes half a minute, which `npm run replays:perimeter` spends.
test("the bot's replay of Swarm is still in step after its first waves", () => {
  const replay = shippedReplay("defence-swarm");
  const within = (items) => items.filter(({ tick }) => tick <= 600);
  const start = {
    inputs: replay.inputs.slice(0, 600),
    commands: within(replay.commands),
    hashes: within(replay.hashes),
  };
  expect([replay.scenario, replay.commands.at(-1).command]).toEqual([
    { ...mapScenario("swarm"), rules: 2 },
    orders.finish(),
  ]);
  expect(start.hashes.length).toBeGreaterThan(0);
  expect(verifyReplay({ ...replay, ...start }, [perimeter]).verified).toBe(true);
}, 60_000);

test("swarm.replay has 5,000 creeps and 20,000 shots alive at once within 20 seconds", () => {
  const replay = shippedReplay("swarm");
  expect(replay.scenario).toEqual({ ...mapScenario("swarm"), rules: 2 });
  let crowdedTicks = 0;
  const result = verifyReplay(replay, [perimeter], ({ world }) => {
    if (world.tick <= 1200 && world.tables.creeps.count >= 5000 && world.bullets.count >= 20_000) crowdedTicks++;
  });
  expect(result.verified).toBe(true);
  expect(result.peakBullets).toBeGreaterThanOrEqual(20_000);
  expect(crowdedTicks).toBeGreaterThan(300);
}, 60_000);

test.each(CAMPAIGN)("building nothing loses %s", (id) => {
  const simulation = createSimulation(perimeter, mapScenario(id));
  const { world } = simulation;
  simulation.command(orders.callWave(1));
  while (world.outcome === "unfinished" && world.tick < 20_000) simulation.step();
  expect([world.outcome, world.globals.health]).toEqual(["lost", 0]);
  expect(world.globals.wave).toBeLessThan(10);
});

/** Every tower, upgraded as time goes by, and every spell, against the bosses of wave 42. */
function busyOrders(tick) {
  if (tick === 0) return shopOf({}).map((form, i) => orders.build(form.index, 80 + 60 * i, 165));
  if (tick % 200 === 0) return [1, 2, 3, 4, 5].flatMap((id) => [orders.upgrade(id), orders.retarget(id, id % 3)]);
  return tick % 50 === 25 ? [orders.cast(((tick - 25) / 50) % 4, 600, 100)] : [];
}
const busyScenario = (faction) => ({
  ...mapScenario("switchback"),
  options: { faction, sandbox: 1 },
  checkpoint: { ...checkpoint, wave: 42, towers: [], means: { ...checkpoint.means, health: 5000 } },
});

test.each([0, 1, 2])("faction %d survives a restore in the middle of a wave", (faction) => {
  const hash = verifyGame(perimeter, busyScenario(faction), { ticks: 1000, restoreAt: 640, commands: busyOrders });
  const simulation = createSimulation(perimeter, busyScenario(faction), { frames: 1 });
  const [frame] = simulation.frames;
  for (let tick = 0; tick < 1000; tick++) {
    for (const command of busyOrders(tick)) simulation.command(command);
    simulation.step(undefined, frame);
  }
  // Drawing changed nothing, and the page sees what the rules have.
  expect(simulation.hash()).toBe(hash);
  const view = readView(frame);
  expect(view).toMatchObject({ ...simulation.world.globals, creeps: simulation.world.tables.creeps.count });
  expect(view.pops).toBeGreaterThan(50);
  expect(view.towers.slice(0, 3).map(({ form }) => form.name)).toEqual(["Rapid Fire", "Veteran", "Permafrost"]);
  expect(frame.quads.every(Number.isFinite)).toBe(true);
});

test("Swarm survives a restore", () => {
  expect(verifyGame(perimeter, mapScenario("swarm"), { ticks: 240, restoreAt: 200 })).toMatch(/^[\da-f]{16}$/);
}, 30_000);

test("a checkpoint restarts its wave with the same towers and means", () => {
  const simulation = createSimulation(perimeter, mapScenario("switchback"));
  const strategist = createStrategist();
  while (simulation.world.globals.wave < 5) {
    simulation.step();
    for (const command of strategist(simulation.world)) simulation.command(command);
  }
  for (const saved of [JSON.parse(JSON.stringify(simulation.checkpoint())), checkpoint]) {
    const again = createSimulation(perimeter, { ...mapScenario("switchback"), checkpoint: saved });
    for (let tick = 0; tick < 240; tick++) again.step();
    expect(saved.towers.length).toBeGreaterThan(1);
    expect(again.checkpoint()).toMatchObject(saved);
  }
});

test("a newer or damaged checkpoint is refused", () => {
  for (const change of [{ version: 2 }, { towers: [{ form: "Laser" }] }, { wave: -1 }]) {
    const scenario = { ...mapScenario("switchback"), checkpoint: { ...checkpoint, ...change } };
    expect(() => createSimulation(perimeter, scenario)).toThrow(/damaged, or comes from a newer version/);
  }
});
