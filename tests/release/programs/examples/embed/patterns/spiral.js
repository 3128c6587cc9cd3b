import { ring } from "hailstorm/pattern";

export default function* () {
  for (let angle = 0; ; angle += 7) {
    ring(6, { angle, speed: 2.5, style: "rice", color: "cyan" });
    ring(6, { angle: -angle, speed: 1.8, style: "ball", color: "pink" });
    yield 5;
  }
}
