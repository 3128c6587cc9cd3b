// Koi swim out as curvy lasers, and each sends a ripple across the pond on its way.
import { aim, fan, fork, random, rank, ring, self, sin, sound } from "hailstorm/pattern";

function* ripple(x, y) {
  for (const color of ["cyan", "blue"]) {
    ring(18 + rank * 12, { x, y, speed: 1.6, accel: -0.02, minSpeed: 0.5, style: "dot", color, life: 80 });
    yield 9;
  }
}

function* koi(index) {
  const side = index % 2 === 0 ? 1 : -1;
  let heading = self.angle;
  for (let age = 0; ; age++) {
    if (age > 20 && age < 70) heading += side * 0.9;
    if (age === 60 + index * 30) {
      const { x, y } = self;
      fork(() => ripple(x, y));
    }
    if (age > 70 && age < 110) heading += (aim() - self.angle) * 0.024;
    self.angle = heading + 32 * sin(age * 8 + index * 90);
    yield;
  }
}

export default function* () {
  for (let school = 0; ; school++) {
    sound("shot");
    for (const color of ["orange", "white", "red"]) {
      const angle = 90 + random(-25, 25);
      fan(4, 200, { angle, speed: 2.4 + rank * 0.4, trail: 44, style: "ball", color, script: koi });
      yield 26;
    }
    ring(24 + rank * 16, { angle: school * 5, speed: 1.1, style: "ring", color: "green" });
    yield 50;
  }
}
