// Two scripts, fired in turn, whose tasks wait 1 to 3 ticks and so never stay together. About 100,000 x rank live.
import { cos, fire, rank, self, tick } from "hailstorm/pattern";

function* zigzag(pause) {
  for (let side = 1; ; side = -side) {
    self.angle += 10 * side;
    yield pause;
  }
}

function* stutter() {
  for (;;) {
    self.speed = 4.2 + cos(tick * 9);
    yield 1 + Math.floor(Math.random() * 3);
  }
}

export default function* () {
  for (;;) {
    for (let i = 0; i < 530 * rank; i++) {
      fire({ x: 240, y: 320, angle: tick + i * 137.5, speed: 4.2, script: () => zigzag(1 + (i % 3)) });
      fire({ x: 240, y: 320, angle: tick - i * 137.5, speed: 4.2, script: stutter });
    }
    yield;
  }
}
