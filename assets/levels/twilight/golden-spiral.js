// Each whorl is laid from the inside out, and swells as a shell does.
import { fork, random, ring, sound } from "hailstorm/pattern";
import { byDifficulty, byRank, harass } from "../lib/tools.js";

const SHELL = ["white", "yellow", "yellow", "orange", "orange", "red"];

export default function* () {
  fork(() => harass(130, { speed: 2, style: "ring", color: "cyan", scale: 1.4 }));
  const beads = Math.floor(byDifficulty(10, 16, 24, 30));
  for (let side = 1; ; side = -side) {
    const start = random(0, 360);
    sound("chime");
    for (let i = 0; i < beads; i++) {
      const along = i / beads;
      ring(byDifficulty(3, 4, 5, 6), {
        angle: start + side * 200 * along,
        offset: 14 + 60 * along,
        speed: byRank(0.95, 1.15) * 2.1 ** along,
        scale: 0.7 + 0.7 * along,
        color: SHELL[Math.floor(along * SHELL.length)],
      });
      yield;
    }
    yield byDifficulty(150, 100, 65, 45);
  }
}
