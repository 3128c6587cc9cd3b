import { setValue } from "./steer.ts";

const EASES = { linear: (t) => t, in: (t) => t * t, out: (t) => t * (2 - t), inOut: (t) => t * t * (3 - 2 * t) };

export function stepTweens(body, tick) {
  for (const [name, { from, to, start, ticks, ease }] of body.tweens) {
    const elapsed = tick - start;
    setValue(body, name, elapsed < ticks ? from + (to - from) * EASES[ease](elapsed / ticks) : to);
    if (elapsed >= ticks) body.tweens.delete(name);
  }
}
