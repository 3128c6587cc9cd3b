import { aim, defineStyle, hsl, laser, ring } from "hailstorm/pattern";

const petal = defineStyle("petal", { image: "./petal.svg", radius: 3, size: 20 });

export default function* () {
  for (let turn = 0; ; turn++) {
    ring(9, { style: petal, color: hsl(280 + ((turn * 3) % 120), 0.9, 0.7), angle: turn * 11, speed: 2, turn: 0.2 });
    if (turn % 8 === 0) ring(24, { style: "ball", color: "cyan", alpha: 0.7, speed: 1.2 });
    if (turn % 40 === 20) laser({ angle: aim(), color: "yellow", life: 40 });
    yield 5;
  }
}
