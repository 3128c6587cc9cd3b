// The boss's second phase: cocoons that hatch unless the player shoots them first.
import { fan, fork, random, rank, ring, type Script, self, signal, tween } from "hailstorm/pattern";
import { cocoon, petal, star } from "./looks";

// A bullet can have a script of its own, in which `self` is that bullet.
function* hatch(): Script {
  yield tween(self, { speed: 0 }, 90, "out");
  yield tween(self, { scale: 1.3 }, 80, "in");
  ring(8 + rank * 12, { speed: 1.2, style: petal, color: "#d8f7dc" });
  // The level decides what this means: see "on" in dusk.json.
  signal("hatch");
  self.vanish();
}

function* stars(): Script {
  for (;;) {
    ring(16 + rank * 20, { angle: random(0, 360), speed: 1.5, style: star, color: "#d9b8ff", spin: -2 });
    yield 70;
  }
}

export default function* (): Script {
  // fork() runs a second script beside this one.
  fork(stars);
  for (;;) {
    // With `health`, a bullet can be shot down. `sturdy` spares it from bombs.
    fan(4, 130, { angle: random(75, 105), speed: 6, style: cocoon, health: 12, sturdy: true, script: hatch });
    yield 200;
  }
}
