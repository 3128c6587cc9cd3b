import { expect, test } from "vitest";
import { simulate } from "../../support/arena.ts";
import { observe } from "./support/observe.ts";

/** A shot with `turn: 0` is the same bullet, but takes the spawner's whole path. */
const sourceWith = (more) => `import { fire, self, tick } from "hailstorm/pattern";
function* brief() { yield 2; fire({ ${more} }); self.vanish(); }
export default function* () {
  for (;;) {
    for (let i = 0; i < 30; i++) {
      const style = i % 2 ? "orb" : "none";
      const bullet = fire({ x: i * 25 - 90, angle: i * 777.7 - 9000, speed: i - 0, style, color: i % 3 ? "blue" : "#123456", script: brief, ${more} });
      if (bullet.alive) self.y = 100 + i;
    }
    fire({ speed: tick < 19 ? -0 : 1 / 0, ${more} });
    yield;
  }
}`;

test.each([64, 32_768])(
  "a lone shot's short cut gives the same world, up to its fault, at a capacity of %i",
  (capacity) => {
    const [short, whole] = ["       ", "turn: 0"].map((more) =>
      simulate(sourceWith(more), { capacity }, { profile: true }),
    );
    const result = observe(short, 20);
    expect(result).toEqual(observe(whole, 20));
    expect(result.fault).toMatch(/speed is Infinity.*tick 19/);
    expect(short.world.bullets.dropped > 0).toBe(capacity === 64);
  },
);
