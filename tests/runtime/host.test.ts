import { describe, expect, test, vi } from "vitest";
import { arena } from "../../src/arena/arena.ts";
import { Header } from "../../src/engine/frame.ts";
import { verifyReplay } from "../../src/runtime/replay/verify.ts";
import { ADD, counter } from "./counter-game.ts";
import { Rig } from "./rig.ts";

/** A second of play that moves, fires and gives a command, left paused. */
async function played(options = {}, transport = "shared") {
  const rig = new Rig(transport);
  await rig.load({ scenario: { seed: 5 } }, options);
  rig.controls(-40, -127, 1);
  await rig.display(0.5);
  await rig.command(ADD, 7, 0, 0);
  rig.controls(127, 0, 0);
  await rig.display(0.7);
  rig.controls(0, 0, 0);
  await rig.call("setPaused", true);
  return rig;
}

test("both transports give the same hash, and a replay that verifies", async () => {
  const [shared, transfer] = [await played(), await played({}, "transfer")];
  expect(shared.header[Header.liveBullets]).toBeGreaterThan(50);
  expect(await transfer.hash()).toBe(await shared.hash());
  const [ours, theirs] = [shared, transfer].map(({ connection }) => connection.link.front);
  expect(theirs.motion.subarray(0, 200)).toEqual(ours.motion.subarray(0, 200));
  expect(verifyReplay(await transfer.call("replay"), [counter])).toMatchObject({ verified: true, ticks: shared.tick });
});

test("a page that was too busy to return its frames still has the last one when it hears of a pause", async () => {
  const rig = new Rig("transfer");
  await rig.load();
  rig.pagePort.held = [];
  await rig.wait(200);
  const pausing = rig.call("setPaused", true);
  await rig.wait(0);
  for (const deliver of rig.pagePort.held) deliver();
  await pausing;
  expect([rig.state.paused, rig.tickOfState]).toEqual([true, 6]);
});

test("a won game stops at that tick", async () => {
  const rig = new Rig();
  await rig.load({ scenario: { options: { winAt: 20 } } });
  await rig.display(1);
  expect([rig.tick, rig.state.ended, rig.state.outcome]).toEqual([20, true, "won"]);
});

test("a held rewind goes back 10 seconds at most, and the same inputs then give the same hash", async () => {
  const rig = new Rig();
  await rig.load({ scenario: {} }, { seekable: true });
  await rig.call("setPaused", true);
  await rig.call("seek", 900);
  const hash = await rig.hash();
  await rig.call("rewind", true);
  await rig.call("setPaused", false);
  await rig.display(7);
  expect(rig.tick).toBe(300);
  await rig.call("rewind", false);
  await rig.display(1);
  await rig.call("setPaused", true);
  expect((await rig.call("replay")).inputs.length).toBe(rig.tick);
  await rig.call("seek", 900);
  expect(await rig.hash()).toBe(hash);
});

describe("watching", () => {
  test("ignores the controls and commands, and stops at the end", async () => {
    const original = await played();
    const rig = new Rig();
    await rig.load({ replay: await original.call("replay") });
    rig.controls(127, 127, 1);
    await rig.command(ADD, 100, 0, 0);
    await rig.display(2);
    expect(rig.state).toMatchObject({ mode: "watch", ended: true, unverified: false });
    expect(await rig.hash()).toBe(await original.hash());
  });

  test("can be taken over at any tick", async () => {
    const rig = new Rig();
    await rig.load({ replay: await (await played()).call("replay") });
    await rig.call("step", 10 - rig.tick);
    await rig.call("setMode", "play");
    await rig.call("setPaused", false);
    await rig.display(0.2);
    const replay = await rig.call("replay");
    expect([replay.inputs[9] > 0, replay.inputs[10], replay.commands]).toEqual([true, 0, []]);
    expect(verifyReplay(replay, [counter]).verified).toBe(true);
  });

  test.each([
    ["from another version", () => ({ simulationVersion: 0 }), /unverified/],
    ["that was edited", ({ scenario }) => ({ scenario: { ...scenario, seed: 6 } }), /out of sync from tick 60/],
  ])("a replay %s plays, marked unverified", async (_, change, notice) => {
    const replay = await (await played()).call("replay");
    const rig = new Rig();
    await rig.load({ replay: { ...replay, ...change(replay) } });
    await rig.display(2);
    expect([rig.tick, rig.state.unverified]).toEqual([replay.inputs.length, true]);
    expect(rig.notices).toEqual([expect.stringMatching(notice)]);
  });
});

describe("a saved run", () => {
  async function save() {
    const rig = await played();
    const chunks = [await rig.call("takeChunk")];
    await rig.call("step", 5);
    chunks.push(await rig.call("takeChunk"));
    expect(chunks[1].inputs).toHaveLength(5);
    return { rig, saved: JSON.parse(JSON.stringify({ header: rig.run.header, chunks })) };
  }
  async function resume(saved, game = counter) {
    const rig = new Rig("shared", [game]);
    await rig.call("setPaused", true);
    await rig.load({ saved });
    return rig;
  }

  test("goes on from the same state", async () => {
    const { rig, saved } = await save();
    const resumed = await resume(saved);
    expect([resumed.tick, await resumed.hash(), resumed.notices]).toEqual([rig.tick, await rig.hash(), []]);
  });

  test.each([
    ["a new version", { version: 4 }],
    ["rules that changed under the same version", { step() {} }],
  ])("starts from its checkpoint after %s, and says so", async (_, changes) => {
    const resumed = await resume((await save()).saved, { ...counter, ...changes });
    expect([resumed.tick, resumed.global("sum")]).toEqual([0, 7]);
    expect(resumed.notices).toEqual([expect.stringMatching(/start of its wave/)]);
  });
});

describe("editing", () => {
  const xml = (direction, after = "") => `<bulletml><action label="top"><repeat><times>50</times><action>
    <fire><direction type="absolute">${direction}</direction><bullet/></fire><wait>2</wait></action></repeat>
    ${after}</action></bulletml>`;
  const source = (text) => ({ scenario: { entry: "a.xml", files: { "a.xml": text }, capacity: 4096 } });
  const EDIT = { mode: "edit", profile: true, keepInputs: true };
  async function editing(transport = "shared") {
    const rig = new Rig(transport, [arena]);
    await rig.load(source(xml(90)), EDIT);
    rig.controls(127, 0);
    await rig.display(0.5);
    rig.controls(0, 0);
    await rig.call("setPaused", true);
    return rig;
  }

  test.each(["shared", "transfer"])("new code lands on the same tick with the same inputs (%s)", async (transport) => {
    const rig = await editing(transport);
    const before = [rig.tick, rig.header[Header.playerX]];
    const hash = await rig.hash();
    await rig.load(source(xml(270)), EDIT);
    expect([rig.tick, rig.header[Header.playerX]]).toEqual(before);
    expect(await rig.call("inspect", "bulletAt", [220, 160, 2])).toMatchObject({ firedFrom: { line: 2 } });
    await Promise.all([rig.load(source(xml(1)), EDIT), rig.load(source(xml(90)), EDIT)]);
    expect(await rig.hash()).toBe(hash);
  });

  test("faulty code is reported with its place and its line, and the old run stays", async () => {
    const rig = await editing();
    const hash = await rig.hash();
    const fault = await rig.load(source(xml(90, "<wiat>1</wiat>")), EDIT);
    expect(fault).toMatchObject({ kind: "source", place: { file: "a.xml", line: 3 } });
    expect(fault.explanation).toContain("| ");
    expect([rig.state.fault, await rig.hash()]).toEqual([fault, hash]);
  });

  test("seeking counts no tick twice, in the profile or the history", async () => {
    const rig = await editing();
    for (const tick of [40, 3, 35, 0, 60, 20]) await rig.call("seek", tick);
    const { fired } = await rig.call("inspect", "profile", []);
    await rig.call("seek", 60);
    expect(fired).toMatchObject([{ place: { line: 2 }, count: rig.header[Header.fired] }]);
    const { bullets } = await rig.call("inspect", "history", [0]);
    expect([bullets.length, bullets[60]]).toEqual([61, rig.header[Header.liveBullets]]);
  });
});

describe("faults", () => {
  test("a fault in a tick stops the run at the one before, which can still be saved and sought", async () => {
    const rig = new Rig();
    await rig.load({ scenario: { options: { failAt: 20 } } });
    await rig.display(1);
    expect([rig.tick, rig.state.fault.message]).toEqual([20, "The rules broke."]);
    expect(verifyReplay(await rig.call("replay"), [counter])).toMatchObject({ verified: true, ticks: 20 });
    await rig.call("step", -5);
    expect([rig.tick, rig.state.fault]).toEqual([15, undefined]);
  });

  test("a failed allocation gives a message, and a later load works", async () => {
    const rig = new Rig();
    const memory = vi.spyOn(WebAssembly, "Memory").mockImplementation(function refuse() {
      throw new RangeError("WebAssembly.Memory(): could not allocate memory");
    });
    const fault = await rig.load();
    memory.mockRestore();
    expect(fault).toMatchObject({ kind: "memory", message: expect.stringMatching(/not enough memory/) });
    expect([await rig.load(), rig.state.fault]).toEqual([undefined, undefined]);
  });
});
