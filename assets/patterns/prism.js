// A white beam strikes a prism and opens into a rainbow of lasers, whose shards rebound from the walls.
import { aim, fire, laser, rank, self, sound, tween } from "hailstorm/pattern";

const SPECTRUM = ["red", "orange", "yellow", "green", "cyan", "blue", "violet"];
const WARN = 50;
const LIFE = 110;

function* ray(spread, color) {
  tween(self, { angle: self.angle + spread }, WARN + LIFE / 2, "out");
  yield WARN;
  for (let i = 0; ; i++) {
    for (const away of [-1, 1]) {
      const angle = self.angle + 180 + away * (20 + i * 5);
      fire({ angle, speed: 2.6, style: "shard", color, edge: "walls", bounces: 1 });
    }
    yield 10 - rank * 5;
  }
}

export default function* () {
  for (let side = 1; ; side = -side) {
    yield tween(self, { x: 240 + side * 90, y: 170 }, 40, "inOut");
    sound("charge");
    laser({ angle: -90 + side * 50, length: 400, width: 16, warn: WARN - 20, life: LIFE + 20, color: "white" });
    fire({ speed: 0, style: "orb", color: "white", scale: 1.6, life: WARN + LIFE });
    const angle = aim();
    for (let i = 0; i < SPECTRUM.length; i++) {
      const color = SPECTRUM[i];
      const spread = side * (i - 3) * 17;
      laser({ angle, width: 10, warn: WARN, life: LIFE, color, script: () => ray(spread, color) });
    }
    yield WARN + LIFE;
  }
}
