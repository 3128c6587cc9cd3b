// Seeds leave at the golden angle, so spirals appear that no line of this file draws. Petals ring each head.
import { fire, rank, ring, self, sound, tween } from "hailstorm/pattern";

const GOLDEN_ANGLE = 180 * (3 - Math.sqrt(5));
const HEADS = [
  ["yellow", "orange", "red"],
  ["white", "cyan", "blue"],
  ["white", "pink", "violet"],
];

function* petal(curl) {
  yield tween(self, { speed: 0.8 }, 40, "out");
  tween(self, { speed: 2.6, angle: self.angle + curl }, 70, "inOut");
}

export default function* () {
  const perTick = 3 + Math.floor(rank * 3);
  for (let head = 0; ; head++) {
    const colors = HEADS[head % HEADS.length];
    const side = head % 2 === 0 ? 1 : -1;
    sound("chime");
    for (const curl of [-50, 50]) {
      ring(13, { speed: 6, trail: 30, style: "rice", color: colors[1], script: () => petal(curl) });
    }
    yield 24;
    for (let seed = 0; seed < perTick * 150; seed++) {
      // Seeds 21 apart lie on one spiral arm.
      const color = colors[seed % 3];
      const style = seed % 21 === 0 ? "ball" : "rice";
      fire({ angle: side * seed * GOLDEN_ANGLE, speed: 2.8, accel: -0.02, minSpeed: 1.2, style, color });
      if (seed % perTick === 0) yield;
    }
    yield 20;
  }
}
