// Curtains of curvy lasers ripple down from the top of the sky, with stars twinkling between them.
import { field, fire, fork, random, rank, self, sin, tick } from "hailstorm/pattern";

const VEILS = ["green", "cyan", "violet"];

function* sway(phase) {
  for (let age = 0; ; age++) {
    self.angle = 90 + 34 * sin(phase + age * 2.6);
    yield;
  }
}

function* stars() {
  for (;;) {
    const at = { x: random(0, field.width), y: random(0, 220) };
    fire({ ...at, speed: 0.2, accel: 0.01, maxSpeed: 1.3, delay: 30, style: "star", color: "white", scale: 0.8 });
    yield 9 - rank * 5;
  }
}

export default function* () {
  fork(stars);
  const strands = 9 + Math.floor(rank * 4);
  for (let curtain = 0; ; curtain++) {
    const color = VEILS[curtain % VEILS.length];
    const shift = random(0, 1);
    for (let i = 0; i < strands; i++) {
      const across = (i + shift) / strands;
      const x = field.width * (curtain % 2 === 0 ? across : 1 - across);
      const phase = tick * 3;
      fire({ x, y: -20, speed: 2.5, trail: 48, style: "needle", color, script: () => sway(phase) });
      yield 3;
    }
    yield 34;
  }
}
