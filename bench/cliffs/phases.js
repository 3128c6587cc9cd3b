// Scripts that go through several generators with yield*, each at its own pace. About 100,000 x rank live.
import { rank, ring, self, tick } from "hailstorm/pattern";

function* swerve(ticks, degrees) {
  for (let i = 0; i < ticks; i++) {
    self.angle += degrees;
    yield;
  }
}

function* surge(ticks) {
  for (let i = 0; i < ticks; i++) {
    self.speed = 4.2 + Math.sin(i / 3);
    yield;
  }
}

function* dance(index) {
  for (;;) {
    yield* swerve(10 + (index % 7), 1);
    yield* surge(12);
    yield* swerve(10 + (index % 7), -1);
  }
}

export default function* () {
  for (;;) {
    ring(1060 * rank, { x: 240, y: 320, angle: tick * 0.618, speed: 4.2, script: dance });
    yield;
  }
}
