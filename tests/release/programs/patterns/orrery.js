// Planets circle the boss and moons circle the planets, shedding stardust, until the clockwork lets go.
import { bullets, fire, rank, ring, self, sound, tween } from "hailstorm/pattern";

const ORBITS = [
  { count: 3, radius: 52, pace: 1.7, moons: 3, color: "orange" },
  { count: 4, radius: 118, pace: -0.9, moons: 5, color: "cyan" },
  { count: 5, radius: 192, pace: 0.5, moons: 7, color: "violet" },
];
const OPENING = 50;
const TURNING = 230;

function* planet({ pace, moons, color }) {
  yield tween(self, { speed: 0 }, OPENING, "linear");
  ring(moons, { offset: 16 + moons * 2, speed: 0, parent: self, orbit: -4 * pace, style: "star", color, tag: "moon" });
  for (;;) {
    fire({ angle: self.angle + 60 * Math.sign(pace), speed: 0.2, accel: 0.012, maxSpeed: 1.8, style: "dot", color });
    yield 9 - rank * 5;
  }
}

export default function* () {
  yield tween(self, { y: 230 }, 30, "inOut");
  for (let side = 1; ; side = -side) {
    sound("charge");
    fire({ speed: 0, style: "bubble", color: "yellow", life: OPENING + TURNING });
    for (const orbit of ORBITS) {
      const turning = { ...orbit, pace: orbit.pace * side };
      ring(orbit.count, {
        // Slowing evenly to a stop covers half the distance that the first speed would.
        speed: (2 * orbit.radius) / OPENING,
        parent: self,
        orbit: turning.pace,
        life: OPENING + TURNING,
        style: "orb",
        color: orbit.color,
        script: () => planet(turning),
      });
    }
    yield OPENING + TURNING;
    sound("burst");
    for (const moon of bullets({ tag: "moon" })) {
      moon.tag = "";
      tween(moon, { speed: 3 }, 40, "in");
    }
    yield 50;
  }
}
