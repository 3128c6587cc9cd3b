// What the campaign's patterns share.
import { aim, fan, random, rank, self, sound, tween } from "hailstorm/pattern";

/** A value between what Easy and Lunatic get. */
export const byRank = (easy, lunatic) => easy + (lunatic - easy) * rank;

/** Drifts from side to side of where it began, resting in between. */
export function* roam(reach, restTicks) {
  const homeX = self.x;
  const homeY = self.y;
  for (let side = 1; ; side = -side) {
    yield restTicks;
    yield tween(self, { x: homeX + side * random(reach / 2, reach), y: homeY + random(-16, 16) }, 100, "inOut");
  }
}

/** A fan straight at the player now and then, so that nowhere is safe for long. */
export function* harass(period, shot) {
  const count = 1 + 2 * Math.round(2 * rank);
  for (;;) {
    yield period;
    sound("shot");
    fan(count, 16 * (count - 1), { ...shot, angle: aim() });
  }
}
