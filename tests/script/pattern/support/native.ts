/** Runs one program both compiled and as ordinary JavaScript, and gives the numbers that it shows. */
import { positions, run } from "./run.ts";

/** Positions are float32, so `show` spreads all of a float64 over two bullets, and marks what has no digits. */
const SHOW = `
function show(given) {
  const value = +given;
  const plain = value !== 0 && Math.abs(value) < 1e30;
  const kind = value !== value ? 1 : (plain ? 2 : value === 0 ? 3 : 4) * Math.sign(value || 1 / value);
  const high = plain ? Math.fround(value) : 0;
  const middle = plain ? Math.fround(value - high) : 0;
  fire({ x: kind, y: high, speed: 0, edge: "keep" });
  fire({ x: middle, y: plain ? value - high - middle : 0, speed: 0, edge: "keep" });
}`;

const TICKS = 40;
const RANK = 0.5;
const RAND = 0.37;

function decode(points) {
  const values = [];
  for (let i = 0; i < points.length; i += 2) {
    const [[kind, high], [middle, low]] = [points[i], points[i + 1]];
    values.push([NaN, Math.abs(high + middle + low), 0, Infinity][Math.abs(kind) - 1] * Math.sign(kind));
  }
  return values;
}

/** `program` declares `function* main()`. It may use show, fork, random, rank and tick. */
export function showCompiled(program, rewrite = (source) => source) {
  const imports = 'import { fire, fork, random, rank, tick } from "hailstorm/pattern";';
  return decode(
    positions(run(rewrite(`${imports} ${program}\n${SHOW}\nexport default main;`), TICKS, { rank: RANK, rand: RAND })),
  );
}

export function showNative(program) {
  const points = [];
  const queues = Array.from({ length: TICKS }, () => []);
  const fire = ({ x, y }) => points.push([Math.fround(x), Math.fround(y)]);
  let now = 0;
  const fork = (start) => queues[now].push({ start });
  const random = (min, max) => min + (max - min) * RAND;
  queues[0].push({ start: () => main() });
  const source = `"use strict"; let tick = 0; ${program}\n${SHOW}\nreturn [main, (now) => { tick = now; }];`;
  const [main, setTick] = new Function("fire", "fork", "random", "rank", source)(fire, fork, random, RANK);
  for (; now < TICKS; now++) {
    setTick(now);
    for (const task of queues[now]) {
      task.generator ??= task.start();
      for (;;) {
        const { done, value = 1 } = task.generator.next();
        if (!done && value < 1) continue;
        if (!done) queues[now + Math.floor(value)]?.push(task);
        break;
      }
    }
  }
  return decode(points);
}
