// The sea floor glows, then smoke boils up from it, while embers fall from the warden's back.
import { fan, field, fire, fork, player, self, sin, sound, tween } from "hailstorm/pattern";
import { byDifficulty, byRank, harass, NOTICE, roam } from "../lib/tools.js";

const SMOKE = ["violet", "violet", "pink", "red", "orange", "yellow"];
const WARN = 70;
const PUFFS = 24;

function* billow(size) {
  yield tween(self, { scale: size }, 110, "out");
}

function* plume(x) {
  fire({ x, y: field.height - 6, speed: 0, warn: WARN, life: 3 * PUFFS, style: "bubble", color: "orange" });
  yield WARN - NOTICE;
  sound("burst");
  for (let i = 0; i < PUFFS; i++) {
    const along = i / PUFFS;
    const puff = { x, y: field.height, speed: byRank(2, 2.5), delay: NOTICE, style: "orb", scale: 0.4 };
    const color = SMOKE[Math.floor(along * SMOKE.length)];
    const angle = -90 + 3.4 * (1 - along) * sin(i * 125);
    fire({ ...puff, angle, color, script: () => billow(1.45 - along) });
    yield 3;
  }
}

function* embers() {
  for (let i = 0; ; i++) {
    const ember = { angle: -90 + 9 * sin(i * 70), speed: 1.2, ay: 0.007, style: "shard", scale: 1.15 };
    fan(byDifficulty(5, 20, 26, 28), 200, { ...ember, color: i % 2 === 0 ? "orange" : "red" });
    yield byDifficulty(34, 17, 14, 12);
  }
}

export default function* () {
  fork(embers);
  fork(() => roam(50, 60));
  fork(() => harass(190, { speed: 2, color: "cyan", scale: 1.2 }));
  const plumes = Math.floor(byDifficulty(2, 4, 5, 5));
  for (;;) {
    const first = player.x;
    sound("charge");
    for (let i = 0; i < plumes; i++) fork(() => plume((first + (i * field.width) / plumes) % field.width));
    yield byRank(190, 150);
  }
}
