import * as K from "../kernels/layout.ts";
import { EDGES } from "../properties.ts";
import { Int } from "../state/counters.ts";
import type { Store } from "../state/store.ts";
import type { Access } from "./access.ts";
import type { Extras } from "./extras.ts";
import type { FrameWriter } from "./frame-writer.ts";
import type { HazardList } from "./hazards.ts";
import type { PlayerBody } from "./player.ts";
import { angleOf, storeAngle } from "./values.ts";

const WALLS = EDGES.indexOf("walls");
const WRAP = EDGES.indexOf("wrap");

interface EdgeParts {
  readonly store: Store;
  readonly extras: Extras;
  readonly access: Access;
  readonly player: PlayerBody;
  readonly writer: FrameWriter;
  readonly departed: HazardList;
}

/** Bouncing and wrapping. */
export class Edges {
  constructor(private readonly parts: EdgeParts) {}

  /** For a body that bounces or wraps, and has moved off the field. */
  meet(slot: number): void {
    const { traits, floatParameters, x, y, dx, dy } = this.parts.store;
    const edge = traits[slot] & K.EDGE;
    // Only a body heading outward meets an edge, so one fired from outside can come in.
    const side = (x[slot] < 0 && dx[slot] < 0) || (x[slot] > floatParameters[K.P_WIDTH] && dx[slot] > 0);
    const floor = y[slot] > floatParameters[K.P_HEIGHT] && dy[slot] > 0 && edge !== WALLS;
    const end = floor || (y[slot] < 0 && dy[slot] < 0);
    if (side) this.meetEdge(slot, K.X, edge === WRAP);
    if (end) this.meetEdge(slot, K.Y, edge === WRAP);
  }

  /** `axis` is 0 for x and 1 for y; every pair of columns is laid out in that order. */
  private meetEdge(slot: number, axis: number, wraps: boolean): void {
    const { store, access, extras, writer } = this.parts;
    const { floats, words } = store.columns;
    if (store.traits[slot] & K.COUNTS_BOUNCES) {
      if (words[K.BOUNCES][slot] === 0) return;
      words[K.BOUNCES][slot]--;
    }
    this.collideBeforeEdge(slot);

    const position = floats[K.X + axis];
    const last = store.meta[slot] & K.RIGGED ? floats[K.LAST_X + axis] : undefined;
    const size = store.floatParameters[K.P_WIDTH + axis];
    if (wraps) {
      const shift = position[slot] < 0 ? size : -size;
      position[slot] += shift;
      if (last) last[slot] += shift;
      extras.breakTrail(slot);
    } else {
      const mirror = position[slot] < 0 ? 0 : 2 * size;
      position[slot] = mirror - position[slot];
      if (last) last[slot] = mirror - last[slot];
      floats[K.DX + axis][slot] *= -1;
      storeAngle(store, slot, (axis ? 0 : 180) - angleOf(store, slot));
      store.meta[slot] |= K.STALE;
      access.jumped(slot, K.ANGLE);
      if (store.meta[slot] & K.DRIFTING) floats[K.DRIFT_X + axis][slot] *= -1;
    }
    writer.touch(slot);
  }

  /** A bullet whose warning ends in this tick is harmful only from where the edge puts it. */
  private collideBeforeEdge(slot: number): void {
    const { store, player, departed } = this.parts;
    if (store.traits[slot] & K.LASER || store.columns.words[K.HARMFUL_TICK][slot] === store.ints[Int.tick]) return;
    const first = departed.count;
    departed.addBody(slot);
    if (player.couldTouch(slot)) player.collide(slot, departed, first);
  }
}
