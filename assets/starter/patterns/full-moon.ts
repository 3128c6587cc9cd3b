// The boss's last phase: moonbeams, with a wheel of stars between them.
import { aim, hsl, laser, rank, ring, type Script, signal, sound } from "hailstorm/pattern";
import { bell, star } from "./looks";

const BEAMS = 10;

export default function* (): Script {
  for (let side = 1; ; side = -side) {
    sound(bell);
    signal("moonrise");
    for (let i = 0; i < BEAMS; i++) {
      // A laser is a harmless line for its `warn` ticks, so the player has time to step aside.
      laser({ angle: aim() + (360 * i) / BEAMS, warn: 60, life: 50, width: 14, color: "#ffe9b0" });
    }
    for (let turn = 0; turn < 8; turn++) {
      const color = hsl(48 - 14 * turn, 1, 0.76);
      ring(10 + rank * 22, { angle: side * turn * 3, speed: 1.7, style: star, color, spin: 4 * side });
      yield 10;
    }
    yield 100;
  }
}
