import { afterEach, expect, test, vi } from "vitest";
import { createSimulation, decodeReplay, encodeReplay, Recorder, verifyReplay } from "../../src/api/index.ts";
import { stepped } from "../support/arena.ts";
import { chaos, sandbox } from "./support.ts";

const create = (scenario, game = chaos) => createSimulation(game, { capacity: 500, ...scenario });
const warningsOf = (action) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  action();
  action();
  return warn.mock.calls.flat();
};
afterEach(() => vi.restoreAllMocks());

test.each([
  ["game", {}, { ...chaos, id: "other" }],
  ["shape of tables", {}, { ...chaos, globals: { cancelled: 0, more: 0 } }],
  ["seed", { seed: 2 }],
  ["capacity", { capacity: 600 }],
  ["set of files", { files: { "a.js": "" } }],
])("a snapshot of another %s is refused, and harms nothing", (_, scenario, game) => {
  const simulation = stepped(create({}), 9);
  const hash = simulation.hash();
  expect(() => simulation.restore(create(scenario, game).snapshot())).toThrow(/another game or scenario/);
  expect(simulation.hash()).toBe(hash);
});

test("a snapshot fits a scenario that only spells its defaults out, and a cut one is refused", () => {
  const snapshot = stepped(create({}), 9).snapshot();
  const same = create({ rules: 2, seed: 1, rank: 0.5, options: {} });
  same.restore(structuredClone(snapshot));
  expect(same.world.tick).toBe(9);
  expect(() => same.restore({ tick: 9, bytes: snapshot.bytes.subarray(0, 99) })).toThrow(/no whole snapshot/);
});

test("a Recorder attached late is refused", () => {
  expect(() => new Recorder(stepped(create({}), 3))).toThrow(/already run, to tick 3.*before the first `step`/);
  const commanded = create({});
  commanded.command([1, 0, 0, 0]);
  expect(() => new Recorder(commanded)).toThrow(/before the first `step` or `command`/);
});

test("a fractional seed is truncated, with one warning", () => {
  expect(warningsOf(() => create({ seed: 7.25 }))).toEqual([expect.stringMatching(/seed is 7.25.*truncated to 7/)]);
  expect(stepped(create({ seed: 7.25 }), 9).hash()).toBe(stepped(create({ seed: 7 }), 9).hash());
});

test("a misspelt field of a shot or a scenario is ignored, with one warning", () => {
  const { bullets } = sandbox().world;
  const action = () => [bullets.fire({ sped: 4 }), create({ sede: 4 })];
  expect(warningsOf(action)).toEqual([
    expect.stringMatching(/"sped".*"speed"/),
    expect.stringMatching(/"sede".*"seed"/),
  ]);
  expect(bullets.count).toBe(2);
});

test("a rank above 1 is used, with one warning, and its replay verifies", () => {
  expect(warningsOf(() => create({ rank: 1.75 }))).toEqual([expect.stringMatching(/rank is 1.75/)]);
  const recorder = new Recorder(create({ rank: 1.75 }));
  recorder.step();
  const replay = decodeReplay(encodeReplay(recorder.finish()));
  expect([replay.scenario.rank, verifyReplay(replay, [chaos]).verified]).toEqual([1.75, true]);
});

test("a shot's fields may be a class's getters", () => {
  const { bullets } = sandbox().world;
  class Aimed {
    x = 5;
    get turn() {
      return 2;
    }
  }
  const handle = bullets.fireTracked(new Aimed());
  expect([bullets.get(handle, "x"), bullets.get(handle, "turn")]).toEqual([5, 2]);
});
