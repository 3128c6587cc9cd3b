// About 100,000 weaving bullets. The emitter needs the interpreter; the bullets' script does not.
import { ring, self, sin } from "hailstorm/pattern";

class Volley {
  constructor(name, count, sway) {
    Object.assign(this, { name, count, sway });
  }
}

function* weave(sway) {
  for (let age = 0; ; age++) {
    self.angle += sway * sin(age * 9);
    yield;
  }
}

export default function* () {
  const volleys = new Map(["wide", "narrow"].map((name, i) => [name, new Volley(name, 500, 3 - 2 * i)]));
  for (let angle = 0; ; angle += 7) {
    for (const { count, sway } of volleys.values())
      ring(count, { angle, speed: 2, life: 100, script: () => weave(sway) });
    yield;
  }
}
