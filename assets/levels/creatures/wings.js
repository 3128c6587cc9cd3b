// Two wings unfold, and fold down.
import { fan } from "hailstorm/pattern";
import { shots } from "../lib/tools.js";

export default function* () {
  const feathers = shots(3, 8, 10, 12);
  for (let i = 0; i < feathers; i++) {
    const speed = 1.4 + (1.1 * i) / feathers;
    fan(2, 220 - (200 * i) / feathers, { speed, ay: 0.006, style: "rice", color: i % 2 === 0 ? "orange" : "white" });
    yield 3;
  }
}
