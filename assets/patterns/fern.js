// An L-system: a string is rewritten four times, then read as a turtle's walk. The fern that it draws sheds its leaves.
import { bullets, cos, fire, hsl, random, rank, sin, sound, tween } from "hailstorm/pattern";

const RULES = { X: "F+[[X]-X]-F[-FX]+X", F: "FF" };
const STRIDE = 11;

const grow = (text, times) =>
  times === 0
    ? text
    : grow(
        text.replace(/[XF]/g, (letter) => RULES[letter]),
        times - 1,
      );

/** F steps forward, X is a leaf, + and - turn, and brackets are a branch. Gives every mark, nearest the root first. */
function walk(text, start, bend) {
  const marks = [];
  const branches = [];
  let turtle = { ...start, steps: 0 };
  for (const letter of text) {
    const { x, y, angle, steps } = turtle;
    if (letter === "F") turtle = { x: x + STRIDE * cos(angle), y: y + STRIDE * sin(angle), angle, steps: steps + 1 };
    else if (letter === "+" || letter === "-") turtle = { ...turtle, angle: angle + (letter === "+" ? bend : -bend) };
    else if (letter === "[") branches.push(turtle);
    else if (letter === "]") turtle = branches.pop();
    if (letter === "F" || letter === "X") marks.push({ ...turtle, isLeaf: letter === "X" });
  }
  return marks.sort((a, b) => a.steps - b.steps);
}

export default function* () {
  const plan = grow("X", 4);
  for (let side = 1; ; side = -side) {
    sound("charge");
    let reached = 0;
    for (const { isLeaf, steps, ...place } of walk(plan, { x: 240, y: 10, angle: 90 + 12 * side }, 25 * side)) {
      yield 2 * (steps - reached);
      reached = steps;
      const look = isLeaf
        ? { style: "rice", color: hsl(60 + steps * 2), tag: "leaf" }
        : { style: "needle", color: "green" };
      fire({ ...place, ...look, speed: 0, warn: 10, life: isLeaf ? 600 : 260 - 3 * steps });
    }
    yield 90;
    for (const leaf of bullets({ tag: "leaf" })) {
      Object.assign(leaf, { tag: "", color: hsl(random(10, 50)), turn: random(-0.3, 0.3) });
      tween(leaf, { speed: random(0.8, 1.4) + rank }, 60, "in");
    }
    yield 130;
  }
}
