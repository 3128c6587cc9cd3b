// Koi swim out as curvy lasers, and each sends a ripple across the pond when it turns.
import { aim, fan, fork, random, rank, ring, self, sin, sound } from "hailstorm/pattern";

function* ripple(x, y) {
  for (const color of ["cyan", "blue"]) {
    ring(14 + rank * 14, { x, y, speed: 1.7, accel: -0.02, minSpeed: 0.9, style: "dot", color, life: 240 });
    yield 9;
  }
}

function* koi(index) {
  const side = index % 2 === 0 ? 1 : -1;
  let heading = self.angle;
  for (let age = 0; ; age++) {
    if (age > 20 && age < 70) heading += side * 1.5;
    if (age === 70) {
      const { x, y } = self;
      fork(() => ripple(x, y));
    }
    if (age > 70 && age < 110) heading += (aim() - self.angle) * 0.012;
    self.angle = heading + 32 * sin(age * 8 + index * 90);
    yield;
  }
}

export default function* () {
  for (let school = 0; ; school++) {
    sound("shot");
    for (const color of ["orange", "white", "red"]) {
      const angle = 90 + random(-25, 25);
      fan(4, 250, { angle, speed: 2.4 + rank * 0.4, trail: 44, style: "ball", color, script: koi });
      yield 16;
    }
    ring(24 + rank * 16, { angle: school * 5, speed: 1.1, style: "ring", color: "green" });
    yield 60;
  }
}
