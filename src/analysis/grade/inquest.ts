/** After a hit: what did it, and could the player have seen it in time? */
import { SEEN_FLOATS, Seen, SeenKind, type Sight } from "../../engine/bullets/sight.ts";
import type { Player } from "../../engine/game.ts";
import { moveToSegment2, originToSegment2 } from "../../engine/math/distance.ts";
import { type Film, findEarlier, isHarmlessAt, SAME_THING_PX, shapeAt } from "./glimpse.ts";

/** A thing that came this near to touching is taken to have touched. */
const SLACK_PX = 1;

export interface Verdict {
  /** Who fired it, or -1. */
  readonly site: number;
  readonly unfair: boolean;
}

/** From the player's centre to the thing's edge, at its least in the latest tick. The picture is `age` ticks old. */
function gapTo({ data }: Sight, at: number, age: number, { x, y, dx, dy }: Player): number {
  const endX = data[at + Seen.x] + age * data[at + Seen.dx] - x;
  const endY = data[at + Seen.y] + age * data[at + Seen.dy] - y;
  const squared =
    shapeAt(data, at) === SeenKind.beam
      ? moveToSegment2(-dx, -dy, endX, endY, data[at + Seen.toX] - x, data[at + Seen.toY] - y)
      : originToSegment2(endX - data[at + Seen.dx] + dx, endY - data[at + Seen.dy] + dy, endX, endY);
  return Math.sqrt(squared) - data[at + Seen.radius];
}

/** Obstacles come last in a picture. The engine does not test them, since each game has its own rule. */
export function touchesObstacle(sight: Sight, player: Player, hitRadius: number): boolean {
  const { data, count } = sight;
  for (let at = (count - 1) * SEEN_FLOATS; at >= 0 && shapeAt(data, at) === SeenKind.obstacle; at -= SEEN_FLOATS) {
    if (gapTo(sight, at, 0, player) < hitRadius) return true;
  }
  return false;
}

function wasSeenInTime(film: Film, age: number, index: number, reaction: number): boolean {
  // A trail lies where its head has been seen to go.
  if (shapeAt(film.aged(age).data, index) === SeenKind.trail) return true;
  let at = index;
  for (let older = age + 1; older <= reaction && at >= 0; older++) {
    at = findEarlier(film.aged(older - 1), at, film.aged(older));
  }
  return at >= 0;
}

/**
 * `named` is the site that the engine blames. The culprit is sought in the latest picture, and then in the one before,
 * since a game may remove a bullet that hits. Where several touch at once, the hit is fair if any was seen in time.
 */
export function holdInquest(film: Film, player: Player, hitRadius: number, named: number, reaction: number): Verdict {
  let verdict: Verdict | undefined;
  for (const [age, slack] of [
    [0, SLACK_PX],
    [1, SLACK_PX],
    [1, SAME_THING_PX],
  ]) {
    const sight = film.aged(age);
    for (let at = 0; at < sight.count * SEEN_FLOATS; at += SEEN_FLOATS) {
      const site = sight.data[at + Seen.site];
      if (age === 0 ? isHarmlessAt(sight.data, at) : site !== named) continue;
      if (gapTo(sight, at, age, player) > hitRadius + slack) continue;
      if (wasSeenInTime(film, age, at, reaction)) return { site, unfair: false };
      verdict ??= { site, unfair: true };
    }
    if (verdict) return verdict;
  }
  return { site: named, unfair: true };
}
