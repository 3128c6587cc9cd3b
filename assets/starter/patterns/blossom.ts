// The boss's first phase: two spirals that curl against each other.
import { hsl, param, rank, ring, type Script, sin } from "hailstorm/pattern";
import { petal } from "./looks";

export default function* (): Script {
  for (let angle = 0; ; angle += 9) {
    // The game lowers "health" from 1 to 0, so she grows fiercer as she is hurt.
    const fury = 1 - param("health", 1);
    for (const side of [-1, 1]) {
      ring(6 + rank * 6, {
        angle: 90 + side * angle,
        speed: 3,
        // It slows to a drift, and curls as it goes.
        accel: -0.04,
        minSpeed: 1.3 + 0.5 * fury,
        turn: side * 0.12,
        style: petal,
        color: hsl(10 + side * 28 + 10 * sin(angle), 1, 0.8),
      });
    }
    yield 13 - 4 * fury;
  }
}
