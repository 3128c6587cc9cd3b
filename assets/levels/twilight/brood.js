// The queen's young, drawn in bullets, swim off in pulses. Her eggs can be shot down, and hatch if they are not.
import { aim, cos, fire, fork, param, self, signal, sin, sound, tween } from "hailstorm/pattern";
import { byDifficulty, byRank, NOTICE, roam } from "../lib/tools.js";

const BELL_PX = 24;
const HATCHING_TICKS = 200;

function* swim() {
  for (;;) {
    self.speed = byRank(2.6, 3.2);
    yield tween(self, { speed: 0.5 }, 48, "out");
  }
}

function young(angle, color) {
  const put = (ahead, aside, shot) => {
    const x = self.x + (70 + ahead) * cos(angle) - aside * sin(angle);
    const y = self.y + (70 + ahead) * sin(angle) + aside * cos(angle);
    fire({ ...shot, x, y, angle, speed: 0, delay: NOTICE, script: swim });
  };
  for (let around = -90; around <= 90; around += 18) put(BELL_PX * cos(around), BELL_PX * sin(around), { color });
  for (let arm = -1; arm <= 1; arm++) {
    for (let i = 0; i < byRank(4, 7); i++) {
      put(2 - 9 * i, 12 * arm + 3 * sin(i * 80), { style: "rice", color: arm === 0 ? "white" : color, scale: 0.85 });
    }
  }
}

/** An invisible watcher rides on each egg, and tells the level what became of it. */
function* watch(egg) {
  for (let ticksLeft = HATCHING_TICKS; ticksLeft > 0 && egg.alive; ticksLeft--) {
    egg.scale = 1.5 + 0.12 * sin(ticksLeft * (ticksLeft < 60 ? 30 : 8));
    if (ticksLeft === 60) egg.color = "yellow";
    yield;
  }
  signal(egg.alive ? "hatched" : "cracked");
  egg.vanish();
  self.vanish();
}

function* lay() {
  for (let clutch = 0; ; clutch++) {
    yield byRank(210, 150);
    // The weaker the queen, the more she lays.
    const eggs = 1 + Math.floor(byRank(1.5, 4) * (1.2 - param("health", 1)));
    sound("burst");
    for (let i = 0; i < eggs; i++) {
      const angle = 90 + 34 * (i - (eggs - 1) / 2) + (clutch % 2 === 0 ? 12 : -12);
      const egg = fire({
        angle,
        offset: 70,
        speed: 3,
        accel: -0.05,
        minSpeed: 0.1,
        style: "orb",
        color: "green",
        health: 14,
      });
      fire({ x: egg.x, y: egg.y, speed: 0, style: "none", parent: egg, script: () => watch(egg) });
    }
  }
}

export default function* () {
  fork(() => roam(60, 140));
  fork(lay);
  const count = Math.floor(byDifficulty(4, 7, 10, 13));
  for (let brood = 0; ; brood++) {
    const angle = aim() + (brood % 2) * (180 / count);
    sound("chime");
    for (let i = 0; i < count; i++) young(angle + (360 * i) / count, brood % 2 === 0 ? "pink" : "cyan");
    yield byDifficulty(140, 100, 76, 62);
  }
}
