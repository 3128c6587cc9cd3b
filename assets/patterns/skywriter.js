// Words are written in bullets, stroke by stroke, and then fall apart. Change them to your own.
import { bullets, field, fire, hsl, random, rank, sound, tween } from "hailstorm/pattern";
import { dotsOf } from "./lib/font.js";

const WORDS = "Hello! It's just JS. Now dodge".split(" ");
const LINES = 3;

function* write(word, line, hue) {
  const dots = dotsOf(word.toUpperCase());
  const columns = Math.max(...dots.map(({ column }) => column));
  const gap = Math.min(15, (field.width - 60) / columns);
  for (const [index, { column, row }] of dots.entries()) {
    const place = { x: field.width / 2 + (column - columns / 2) * gap, y: 70 + line * 105 + row * gap };
    const dot = fire({ speed: 0, color: hsl(hue + column * 4, 1, 0.6), scale: 1.2, warn: 24, tag: "ink" });
    tween(dot, place, 24, "out");
    if (index % 3 === 2) yield;
  }
}

export default function* () {
  for (let count = 0; ; count++) {
    sound("chime");
    yield* write(WORDS[count % WORDS.length], count % LINES, count * 70);
    yield 12;
    if (count % LINES < LINES - 1) continue;
    yield 90;
    for (const dot of bullets({ tag: "ink" })) {
      Object.assign(dot, { tag: "", angle: random(0, 360), speed: random(0.1, 0.6), ay: 0.012 + 0.02 * rank });
    }
    yield 120;
  }
}
