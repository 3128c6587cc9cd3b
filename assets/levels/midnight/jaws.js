// Rows of teeth close from both sides. Each bite meshes somewhere new.
import { aim, field, fire, fork, ring, sin, sound } from "hailstorm/pattern";
import { byDifficulty, byRank, NOTICE } from "../lib/tools.js";

const PITCH = byDifficulty(260, 150, 140, 130);
const FANG_PX = 56;

function fang(side, y, color) {
  // The whole fang shows inside the field before it moves.
  const tip = field.width / 2 - side * (field.width / 2 - FANG_PX);
  const shot = {
    angle: side > 0 ? 0 : 180,
    speed: byDifficulty(1, 1.5, 1.7, 1.9),
    delay: 2 * NOTICE,
    style: "shard",
    scale: 1.15,
  };
  fire({ ...shot, x: tip, y, color: "white" });
  for (let i = 1; i <= 7; i++) {
    const x = tip - (side * FANG_PX * i) / 7;
    const half = byDifficulty(4, 21, 24, 27) * sin((80 * i) / 7);
    fire({ ...shot, x, y: y - half, color: i < 6 ? "white" : color });
    fire({ ...shot, x, y: y + half, color: i < 6 ? "white" : color });
  }
  for (let i = -1; i <= 1; i++) fire({ ...shot, x: tip - side * FANG_PX, y: y + i * byRank(6, 12), color });
}

function* gulp() {
  for (;;) {
    yield byDifficulty(190, 60, 46, 36);
    sound("shot");
    ring(byDifficulty(6, 20, 24, 28), { angle: aim(), speed: 1.5, style: "orb", color: "red" });
  }
}

export default function* () {
  fork(gulp);
  for (let bite = 0; ; bite++) {
    const first = 22 * sin(bite * 70) + bite * 7;
    sound("burst");
    for (let y = (first + PITCH) % PITCH; y < field.height + 30; y += PITCH) {
      fang(1, y, "red");
      fang(-1, y - PITCH / 2, "pink");
    }
    yield byDifficulty(260, 105, 90, 78);
  }
}
