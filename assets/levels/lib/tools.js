// What the campaign's patterns share.
import { aim, fan, param, random, rank, self, sound, tween } from "hailstorm/pattern";

/** A value between what Easy and Lunatic get. */
export const byRank = (easy, lunatic) => easy + (lunatic - easy) * rank;

/** A value for each difficulty, where a straight line from Easy to Lunatic does not give the right ones between. */
export function byDifficulty(easy, normal, hard, lunatic) {
  if (rank <= 0.33) return easy + (normal - easy) * (rank / 0.33);
  if (rank <= 0.67) return normal + (hard - normal) * ((rank - 0.33) / 0.34);
  return hard + (lunatic - hard) * ((rank - 0.67) / 0.33);
}

/** A count for each difficulty. Above Easy it is multiplied by the level's `menace`, so creatures get fiercer with depth. */
export function shots(easy, normal, hard, lunatic) {
  const menace = param("menace", 1);
  return Math.round(byDifficulty(easy, normal * menace, hard * menace, lunatic * menace));
}

/** The middle of an odd fan goes straight at the player, where an even one would leave a gap. */
export const odd = (count) => count + 1 - (count % 2);

/** A shot that may appear beside the player is harmless for this many ticks, which is longer than anyone's reaction. */
export const NOTICE = 20;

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
