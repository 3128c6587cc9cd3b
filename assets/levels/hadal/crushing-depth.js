// Rings close on the player. Each has a way out, on the side of open water.
import { atan2, cos, field, fire, fork, player, random, ring, sin, sound } from "hailstorm/pattern";
import { byDifficulty, byRank, NOTICE } from "../lib/tools.js";

const RADIUS = 150;
const BARS = 60;

const within = (value, most) => Math.max(0, Math.min(most, value));

/** Where the ring would leave the field, it follows the edge instead, so that every bar is seen from the start. */
function bar(angle, radius, ticks, look) {
  const x = within(player.x + radius * cos(angle), field.width);
  const y = within(player.y + radius * sin(angle), field.height);
  const speed = Math.hypot(player.x - x, player.y - y) / ticks;
  fire({ ...look, x, y, angle: atan2(player.y - y, player.x - x), speed, delay: 2 * NOTICE, life: ticks });
}

function cage(color) {
  const door = atan2(400 - player.y, field.width / 2 - player.x) + random(-45, 45);
  const doorArc = byDifficulty(132, 74, 64, 56);
  const ticks = Math.floor(RADIUS / byRank(0.8, 1.15));
  for (let i = 0; i < BARS; i++) {
    const angle = door + doorArc / 2 + ((360 - doorArc) * i) / (BARS - 1);
    bar(angle, RADIUS, ticks, { style: "shard", color: "white" });
    bar(angle, RADIUS + 12, ticks + 12, { style: "rice", color });
  }
}

function* pressure() {
  for (let i = 0; ; i++) {
    const wave = { angle: i * 31, speed: 3.4, accel: -0.05, minSpeed: 1.1, scale: 1.1 };
    ring(byDifficulty(13, 29, 37, 42), { ...wave, color: i % 2 === 0 ? "red" : "orange" });
    yield byRank(60, 36);
  }
}

export default function* () {
  fork(pressure);
  for (let i = 0; ; i++) {
    yield 30;
    sound("charge");
    cage(i % 2 === 0 ? "cyan" : "blue");
    yield byRank(210, 140);
  }
}
