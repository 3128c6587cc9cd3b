// The webbed cloak opens, then turns inside out through its owner.
import { field, fork, random, ring, self, sin, sound, tween } from "hailstorm/pattern";
import { byDifficulty, byRank, harass } from "../lib/tools.js";

const ARMS = 8;

function* invert(size, color) {
  yield tween(self, { speed: 0 }, 50, "out");
  yield 20;
  self.color = color;
  self.angle += 180;
  yield tween(self, { speed: size * byRank(2.2, 2.9) }, 40, "in");
}

function web(angle, size, shot, color) {
  ring(ARMS, { ...shot, angle, speed: 13 * size, script: () => invert(size, color) });
}

export default function* () {
  fork(() => harass(120, { speed: 1.9, style: "orb", color: "blue" }));
  const points = Math.floor(byDifficulty(4, 9, 11, 12));
  for (let side = 1; ; side = -side) {
    const angle = random(0, 45);
    sound("charge");
    for (let i = 1; i < points; i++) {
      const around = angle + (360 * i) / points / ARMS;
      const sag = 1 - 0.2 * sin((180 * i) / points);
      web(around, sag, { style: "shard", color: "red", scale: 1.2 }, "pink");
      web(around, 0.75 * sag, { style: "shard", color: "red" }, "violet");
    }
    for (let size = 0.55; size < 1.01; size += 0.05) web(angle, size, { color: "red" }, "white");
    yield byRank(110, 100);
    yield tween(self, { x: field.width / 2 + side * random(20, 60) }, byDifficulty(110, 45, 30, 20), "inOut");
  }
}
