// A whirlpool of breakers, each one hundreds of drops. The water between them is clear.
import { fork, random, ring, sin, sound } from "hailstorm/pattern";
import { byDifficulty, byRank, harass } from "../lib/tools.js";

const WATER = ["white", "cyan", "cyan", "blue", "blue", "violet", "pink"];
const BREAKERS = Math.floor(byDifficulty(6, 8, 9, 9));
const ROWS = 22;

function breakerRow(angle, along, strands) {
  const width = byDifficulty(10, 17, 18, 21) * sin(180 * along);
  for (let strand = 0; strand < strands; strand++) {
    const across = strand / (strands - 1);
    ring(BREAKERS, {
      angle: angle + byRank(10, 24) * along * along + width * (across - 0.5),
      offset: 46,
      speed: 1.05,
      style: "dot",
      scale: 0.75,
      color: WATER[Math.floor(across * (WATER.length - 0.01))],
    });
  }
}

export default function* () {
  fork(() => harass(byDifficulty(130, 60, 60, 60), { speed: 1.6, style: "orb", color: "red" }));
  const strands = Math.floor(byDifficulty(5, 8, 12, 17));
  for (let angle = random(0, 360); ; angle += 360 / BREAKERS / 2 + 4) {
    sound("chime");
    for (let row = 0; row < ROWS; row++) {
      breakerRow(angle, (row + 0.5) / ROWS, strands);
      yield 3;
    }
    yield byDifficulty(60, 20, 20, 12);
  }
}
