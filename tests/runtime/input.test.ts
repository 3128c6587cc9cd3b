import { describe, expect, test } from "vitest";
import { Header } from "../../src/engine/frame.ts";
import { Button, FIRST_GAME_EVENT } from "../../src/engine/game.ts";
import { InputLatch } from "../../src/runtime/input-latch.ts";
import { Send } from "../../src/runtime/link/link.ts";
import { stickStrength } from "../../src/session/input/gamepads.ts";
import { ADD } from "./counter-game.ts";
import { Rig } from "./rig.ts";

describe.each(["shared", "transfer"])("input, on the %s transport", (transport) => {
  async function playing() {
    const rig = new Rig(transport);
    await rig.load();
    await rig.display(0.1);
    return rig;
  }

  test("a tap between two ticks counts for one tick, and its event comes back", async () => {
    const rig = await playing();
    rig.controls(127, 0, Button.fire);
    rig.controls(0, 0, 0);
    await rig.display(0.2);
    expect(rig.header[Header.playerX]).toBe(245);
    expect(rig.events).toEqual([[FIRST_GAME_EVENT, 1, 2, 1]]);
  });

  test("a tap during a pause does nothing, but a key that is still held does", async () => {
    const rig = await playing();
    await rig.call("setPaused", true);
    rig.controls(0, 0, Button.fire);
    rig.controls(-127, 0, 0);
    await rig.call("setPaused", false);
    await rig.display(0.2);
    expect(rig.global("shots")).toBe(0);
    expect(rig.header[Header.playerX]).toBeLessThan(200);
  });

  test("commands apply while paused, in order, even more than a ring holds", async () => {
    const rig = await playing();
    await rig.call("setPaused", true);
    const { tick } = rig;
    for (let i = 1; i < 1500; i++) rig.connection.link.send(Send.command, ADD, i, 0, 0);
    await rig.command(ADD, 1500, 0, 0);
    await rig.command(ADD, 1501, 0, 0);
    expect([rig.tick, rig.global("sum")]).toEqual([tick, (1501 * 1502) / 2]);
    const { commands } = await rig.call("replay");
    expect(commands.map(({ command }) => command[1] - 1)).toEqual([...commands.keys()]);
  });

  test("a drag moves the player as far as the finger, no faster than keys would", async () => {
    const rig = await playing();
    rig.connection.link.send(Send.drag, 63, -84, 0, 0);
    await rig.display(0.1);
    expect(rig.header[Header.playerX]).toBeLessThan(240 + 7 * 3.1);
    await rig.display(0.5);
    expect(rig.header[Header.playerX]).toBeCloseTo(303, 0);
    expect(rig.header[Header.playerY]).toBeCloseTo(476, 0);
  });
});

test("releasing two keys between ticks moves no further", () => {
  const latch = new InputLatch();
  latch.set(127, 127, Button.focus, 1);
  latch.take();
  latch.set(0, 127, Button.focus, 2);
  latch.set(0, 0, 0, 3);
  expect(latch.take()).toEqual({ moveX: 0, moveY: 0, buttons: 0 });
});

test("a stick starts from nothing at the edge of its dead zone", () => {
  expect([0.1, 0.25, 0.625, 1, 1.4].map((tilt) => stickStrength(tilt, 0.25))).toEqual([0, 0, 0.5, 1, 1]);
});
