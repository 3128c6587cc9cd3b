/** What the screen shows of the things that can hurt the player, for a tool that plays as a person does. */
import { doubled } from "../arrays.ts";
import { ALIVE, FRIENDLY, GHOST, LASER, RIGGED, STYLE, TRAILING, TRAITS, UNLISTED } from "../kernels/layout.ts";
import { Int } from "../state/counters.ts";
import { FIRST_SLOT, type Store } from "../state/store.ts";
import type { Bodies } from "./bodies.ts";
import type { Extras } from "./extras.ts";
import type { Lasers } from "./lasers.ts";

/** Offsets within one thing's numbers. A beam runs from (x, y) to (toX, toY). */
export const Seen = { x: 0, y: 1, dx: 2, dy: 3, radius: 4, kind: 5, site: 6, toX: 7, toY: 8 } as const;
export const SEEN_FLOATS = 9;
export const SeenKind = { bullet: 0, beam: 1, trail: 2, obstacle: 3 } as const;
/** Added to the kind of a warning line, or of a bullet that is not yet harmful. */
export const SEEN_HARMLESS = 4;

/** A bullet is drawn larger than it hits, and can touch a player at the edge from just outside. */
const GLOW_PX = 6;

/** A bullet is left out unless it is within `range` px of (x, y) on both axes, plus its move in `ticks` ticks. */
export interface Gaze {
  readonly x: number;
  readonly y: number;
  readonly range: number;
  readonly ticks: number;
}

/** One picture's things, oldest first. A trail follows its head, as bullets that move along it. */
export class Sight {
  data = new Float32Array(64 * SEEN_FLOATS);
  count = 0;

  /** Returns the index in `data` of the new thing. `site` is -1 unless a script fired it. */
  add(x: number, y: number, dx: number, dy: number, radius: number, kind: number, site: number): number {
    const at = SEEN_FLOATS * this.count++;
    if (at === this.data.length) this.data = doubled(this.data);
    const { data } = this;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = dx;
    data[at + 3] = dy;
    data[at + 4] = radius;
    data[at + 5] = kind;
    data[at + 6] = site;
    return at;
  }
}

interface SightParts {
  readonly store: Store;
  readonly bodies: Bodies;
  readonly extras: Extras;
  readonly lasers: Lasers;
  readonly field: { readonly width: number; readonly height: number };
}

/** Adds the hostile bullets that show in the field, and every laser. */
export function seeBullets(parts: SightParts, gaze: Gaze, sight: Sight): void {
  const { store, bodies, field } = parts;
  const { meta, mark, x, y, dx, dy } = store;
  const { x: fromX, y: fromY, range, ticks } = gaze;
  const traits = store.columns.words[TRAITS];
  const right = field.width + GLOW_PX;
  const bottom = field.height + GLOW_PX;
  for (let slot = FIRST_SLOT, end = store.ints[Int.end]; slot < end; slot++) {
    const flags = meta[slot];
    if ((flags & (ALIVE | FRIENDLY | UNLISTED)) !== ALIVE || (flags & STYLE) === 0) continue;
    if (flags & RIGGED && traits[slot] & (LASER | TRAILING) && seeLaser(parts, slot, sight)) continue;
    const radius = bodies.radiusOf(slot);
    const atX = x[slot];
    const atY = y[slot];
    // Neighbouring slots lie anywhere, so one branch on the worst overshoot is mispredicted far less than one for each.
    const farX = Math.abs(atX - fromX) - ticks * Math.abs(dx[slot]) - range;
    const farY = Math.abs(atY - fromY) - ticks * Math.abs(dy[slot]) - range;
    const unseen = +(farX > radius) | +(farY > radius) | +(atX < -GLOW_PX - radius) | +(atY < -GLOW_PX - radius);
    if (unseen | +(atX > right + radius) | +(atY > bottom + radius)) continue;
    sight.add(atX, atY, dx[slot], dy[slot], radius, flags & GHOST ? SEEN_HARMLESS : 0, (mark[slot] >>> 16) - 1);
  }
}

/** Returns whether the body is a laser, straight or curvy. */
function seeLaser({ store, extras, lasers }: SightParts, slot: number, sight: Sight): boolean {
  const { meta, mark, x, y, dx, dy } = store;
  const count = lasers.outline(slot);
  if (count === 0) return false;
  const { capsules, radius } = lasers;
  const isBeam = extras.isLaser(slot);
  const harmless = meta[slot] & GHOST ? SEEN_HARMLESS : 0;
  const site = (mark[slot] >>> 16) - 1;
  const head = sight.add(x[slot], y[slot], dx[slot], dy[slot], radius, harmless + (isBeam ? SeenKind.beam : 0), site);
  sight.data[head + Seen.toX] = capsules[2];
  sight.data[head + Seen.toY] = capsules[3];
  for (let from = 0; !isBeam && from < 4 * count; from += 4) {
    const toX = capsules[from + 2];
    const toY = capsules[from + 3];
    sight.add(toX, toY, toX - capsules[from], toY - capsules[from + 1], radius, harmless + SeenKind.trail, site);
  }
  return true;
}
