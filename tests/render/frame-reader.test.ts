import { expect, test } from "vitest";
import { arena } from "../../src/arena/arena.ts";
import { defineGame } from "../../src/engine/game.ts";
import { createSimulation } from "../../src/engine/simulation.ts";
import { FrameReader } from "../../src/render/frame-reader.ts";
import { script } from "../script/pattern/support/run.ts";

function readAfter(ticks, game, scenario) {
  const simulation = createSimulation(game, { capacity: 4096, ...scenario }, { frames: 1 });
  const [frame] = simulation.frames;
  for (let tick = 0; tick < ticks; tick++) simulation.step(undefined, frame);
  const [reader, bullets, lasers] = [new FrameReader(simulation), [], []];
  reader.eachBullet(frame, (bullet) => bullets.push({ ...bullet, radius: reader.styles[bullet.styleIndex].radius }));
  reader.eachLaser(frame, (laser) => lasers.push({ ...laser }));
  return { bullets, lasers };
}

test("a pattern's bullets and lasers read as they were fired, where they are now", () => {
  const body = `
    fire({ x: 10, y: 20, angle: 0, speed: 2, style: "orb", color: "green", scale: 2 });
    fire({ style: "none" });
    fire({ life: 2 });
    fire({ style: "petal", speed: 0, angle: -45, spin: 9, alpha: 0.2 });
    fire({ style: "petal", color: "#123456", delay: 99 });
    laser({ x: 0, y: 50, angle: 0, length: 100, width: 8, style: "petal", color: "#000000", alpha: 0.5 });
    fire({ trail: 3, speed: 4, color: "blue" });`;
  const source = script(body, 'defineStyle("petal", { image: "p.png", radius: 7 });');
  const { bullets, lasers } = readAfter(11, arena, { entry: "a.js", files: { "a.js": source } });
  expect(bullets).toMatchObject([
    { x: 30, y: 20, dx: 2, angle: 0, style: "orb", radius: 8, color: 0x43e86b, scale: 2, alpha: 1, tinted: true },
    { style: "petal", radius: 7, tinted: false, angle: expect.closeTo(-45), spun: expect.closeTo(90), alpha: 0.2 },
    { style: "petal", color: 0x123456, tinted: true, harmless: true, friendly: false },
    { style: "ball", harmless: false },
  ]);
  expect(lasers).toMatchObject([
    { x: 50, y: 50, length: 100, width: 8, style: "petal", color: 0, tinted: true, alpha: 0.5, harmless: true },
    ...Array(2).fill({ angle: 90, length: 4, width: 8, style: "ball", color: 0x4a7dff, harmless: false }),
  ]);
});

test("a game's shots read as friendly, in a stock style or in one of its own", () => {
  const game = defineGame({
    id: "shots",
    version: 1,
    load: () => ({ styles: { arrow: { radius: 5 } } }),
    init({ bullets }) {
      bullets.fire({ x: 9, y: 9, style: "bolt", friendly: true });
      bullets.fire({ x: 9, y: 9, style: "arrow", color: "#ff8800", friendly: true });
      bullets.fire({ x: 9, y: 9, style: "arrow" });
    },
    step() {},
  });
  expect(readAfter(2, game, {}).bullets).toMatchObject([
    { style: "bolt", friendly: true },
    { style: "arrow", radius: 5, color: 0xff8800, friendly: true },
    { style: "arrow", friendly: false },
  ]);
});
