// Scripts that aim through a helper and read a shared variable, every tick. About 100,000 x rank live.
import { aim, rank, ring, self, tick } from "hailstorm/pattern";

let agility = 1;
const clamp = (value, limit) => Math.max(-limit, Math.min(limit, value));

function* home() {
  for (;;) {
    self.angle += clamp(aim() - self.angle, agility);
    if (self.speed < 5) self.speed += 0.01;
    yield;
  }
}

export default function* () {
  for (;;) {
    agility = 0.2 + (tick % 10) / 50;
    ring(1100 * rank, { x: 240, y: 320, angle: tick * 0.618, speed: 4, script: home });
    yield;
  }
}
