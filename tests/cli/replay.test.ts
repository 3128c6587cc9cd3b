import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { arena } from "../../src/arena/arena.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { encodeReplay } from "../../src/runtime/replay/codec.ts";
import { Recorder } from "../../src/runtime/replay/recorder.ts";
import { runCli } from "../support/cli.ts";

const folder = mkdtempSync(join(tmpdir(), "hailstorm-replay-"));
afterAll(() => rmSync(folder, { recursive: true }));

const AIMED = '<bulletml><action label="top"><fire><speed>10</speed><bullet/></fire></action></bulletml>';
const recorder = new Recorder(createSimulation(arena, { entry: "aimed.xml", files: { "aimed.xml": AIMED } }));
for (let tick = 0; tick < 130; tick++) recorder.step();
const replay = recorder.finish();

function replayOf(bytes, ...flags) {
  writeFileSync(join(folder, "run.replay"), bytes);
  return runCli("replay", join(folder, "run.replay"), ...flags);
}

test("a replay verifies, with no other file", () => {
  const { status, stdout } = replayOf(encodeReplay(replay), "--json");
  const expected = { verified: true, game: "arena", ticks: 130, hits: 1, peakBullets: 1, outcome: "unfinished" };
  expect([status, JSON.parse(stdout)]).toMatchObject([0, { ...expected, hash: replay.hashes.at(-1).hash }]);
});

test.each([
  ["truncated", encodeReplay(replay).slice(0, -9), /truncated/],
  ["out of sync", encodeReplay({ ...replay, inputs: replay.inputs.with(70, 127) }), /out of sync at tick 120/],
  ["of an unknown game", encodeReplay({ ...replay, game: "mine" }), /"mine".*--game/],
  ["faulty inside", encodeReplay({ ...replay, scenario: { entry: "a.xml", files: { "a.xml": "<b>" } } }), /a\.xml:1:/],
])("one that is %s exits with 1, and says why without a stack", (_, bytes, message) => {
  const { status, stderr } = replayOf(bytes);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).toMatch(/^\S*run\.replay:1:1: /);
  expect(stderr).not.toMatch(/\n\s+at /);
});
