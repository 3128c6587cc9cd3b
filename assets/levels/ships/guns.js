// What the two ships share.
import { aim, fire, param, self } from "hailstorm/pattern";

/** From 0 to 4: one for every 10 of power. */
export const tier = () => Math.floor(param("power", 0) / 10);

export function* untilFiring() {
  while (param("firing", 1) === 0) yield;
}

/** A row of bolts, `gap` px and `spread` degrees apart. */
export function bolts(count, gap, spread) {
  for (let i = 0; i < count; i++) {
    const side = i - (count - 1) / 2;
    const muzzle = { x: self.x + side * gap, y: self.y - 14 + 4 * Math.abs(side) };
    fire({ ...muzzle, angle: -90 + side * spread, speed: 15, style: "bolt", color: "cyan", damage: 2 });
  }
}

/** A shot's script. For a ship's pattern, aim() is the way to the nearest enemy. */
export function* home(degreesPerTick) {
  for (;;) {
    self.angle += Math.max(-degreesPerTick, Math.min(degreesPerTick, aim() - self.angle));
    yield;
  }
}
