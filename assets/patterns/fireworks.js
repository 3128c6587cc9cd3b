// Rockets climb from the corners and burst into peonies and willows, which gravity brings down on the player.
import { fire, random, rank, ring, self, sound } from "hailstorm/pattern";

const SHELLS = [
  { outer: "pink", inner: "white", willow: false },
  { outer: "yellow", inner: "orange", willow: true },
  { outer: "cyan", inner: "blue", willow: false },
  { outer: "green", inner: "yellow", willow: false },
  { outer: "violet", inner: "pink", willow: true },
];
const GRAVITY = 0.11;

function* rocket({ outer, inner, willow }) {
  while (self.driftY < -0.6) yield;
  sound("burst");
  const spark = { angle: random(0, 360), accel: -0.04, minSpeed: 0.45, ay: 0.009 };
  if (willow) ring(12 + rank * 8, { ...spark, speed: 3.1, ay: 0.02, trail: 30, life: 190, style: "dot", color: outer });
  else {
    ring(24 + rank * 24, { ...spark, speed: 3, style: "rice", color: outer });
    ring(16 + rank * 16, { ...spark, speed: 2.4, style: "rice", color: outer });
  }
  ring(10 + rank * 8, { ...spark, speed: 1.7, style: "star", color: inner });
  ring(8, { ...spark, speed: 1, style: "dot", color: "white", life: 70 });
  self.vanish();
}

export default function* () {
  for (let count = 0; ; count++) {
    const shell = SHELLS[count % SHELLS.length];
    const side = count % 2 === 0 ? 1 : -1;
    const climb = Math.sqrt(2 * GRAVITY * random(390, 560));
    sound("shot");
    fire({
      x: 240 - side * 235,
      y: 650,
      speed: 0,
      driftX: side * random(0.9, 3.8),
      driftY: -climb,
      ay: GRAVITY,
      trail: 12,
      warn: 40,
      style: "dot",
      color: shell.inner,
      script: () => rocket(shell),
    });
    yield 52 - rank * 14;
  }
}
