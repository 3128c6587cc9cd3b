// Rings close on the player. Each has a way out, on the side of open water.
import { atan2, fan, field, fork, player, random, ring, sound } from "hailstorm/pattern";
import { byRank } from "../lib/tools.js";

const RADIUS = 150;

function cage(color) {
  const door = atan2(400 - player.y, field.width / 2 - player.x) + random(-45, 45);
  const doorArc = byRank(110, 56);
  const speed = byRank(0.8, 1.15);
  for (let layer = 0; layer < 2; layer++) {
    fan(60, 360 - doorArc, {
      x: player.x,
      y: player.y,
      angle: door,
      offset: -RADIUS - 12 * layer,
      speed,
      delay: 40,
      life: (RADIUS + 12 * layer) / speed,
      edge: "keep",
      style: layer === 0 ? "shard" : "rice",
      color: layer === 0 ? "white" : color,
    });
  }
}

function* pressure() {
  for (let i = 0; ; i++) {
    const wave = { angle: i * 31, speed: 3.4, accel: -0.05, minSpeed: 1.1, scale: 1.1 };
    ring(byRank(14, 40), { ...wave, color: i % 2 === 0 ? "red" : "orange" });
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
