// The player's gun. Here bullets are friendly, `self` is the ship, and the game gives three parameters.
import { fan, param, type Script } from "hailstorm/pattern";
import { feather } from "./looks";

export default function* (): Script {
  for (;;) {
    while (param("firing", 1) === 0) yield;
    const count = 3 + param("power", 0) / 10;
    const arc = param("focus", 0) === 1 ? 5 : 22;
    // Faint, so that nobody takes them for danger.
    fan(count, arc, { angle: -90, offset: 20, speed: 14, style: feather, alpha: 0.5, damage: 2.5 });
    yield 4;
  }
}
