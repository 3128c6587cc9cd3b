import { Refusal } from "../errors.ts";
import { Button, FULL_AXIS, type Game, type Input, type Player } from "../game.ts";
import * as K from "../kernels/layout.ts";
import { moveToSegment2, originToSegment2 } from "../math/distance.ts";
import { HAZARD_FLOATS } from "../simulation-types.ts";
import { Int, Real } from "../state/counters.ts";
import { PLAYER_SLOT, type Store } from "../state/store.ts";
import type { Bodies } from "./bodies.ts";
import type { HazardList } from "./hazards.ts";

/** The player, and its side of collision. */
export class PlayerBody implements Player {
  private readonly reals: Float64Array;

  constructor(
    private readonly store: Store,
    private readonly bodies: Bodies,
    private readonly field: { readonly width: number; readonly height: number },
    private readonly steering: Game["steering"],
  ) {
    this.reals = store.reals;
  }

  get x(): number {
    return this.reals[Real.playerX];
  }
  set x(value: number) {
    this.reals[Real.playerX] = this.store.x[PLAYER_SLOT] = value;
  }
  get y(): number {
    return this.reals[Real.playerY];
  }
  set y(value: number) {
    this.reals[Real.playerY] = this.store.y[PLAYER_SLOT] = value;
  }
  get hitRadius(): number {
    return this.reals[Real.hitRadius];
  }
  set hitRadius(value: number) {
    this.reals[Real.hitRadius] = value;
  }
  get grazeRadius(): number {
    return this.reals[Real.grazeRadius];
  }
  set grazeRadius(value: number) {
    this.reals[Real.grazeRadius] = value;
  }
  get hits(): number {
    return this.reals[Real.hits];
  }
  get grazes(): number {
    return this.reals[Real.grazes];
  }
  get touching(): number {
    return this.store.ints[Int.touching];
  }
  get touchedBy(): number {
    return this.reals[Real.touchedBy];
  }
  get dx(): number {
    return this.x - this.reals[Real.playerFromX];
  }
  get dy(): number {
    return this.y - this.reals[Real.playerFromY];
  }

  place(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.beginMove();
  }

  steer({ moveX, moveY, buttons }: Input): void {
    if (!this.steering) throw new Refusal("player.steer needs the game's speeds. Give `steering` to defineGame.");
    const speed = buttons & Button.focus ? this.steering.focusedSpeed : this.steering.speed;
    const fullTilt = Math.max(FULL_AXIS, Math.sqrt(moveX * moveX + moveY * moveY));
    this.x = Math.max(0, Math.min(this.field.width, this.x + (speed * moveX) / fullTilt));
    this.y = Math.max(0, Math.min(this.field.height, this.y + (speed * moveY) / fullTilt));
  }

  beginMove(): void {
    this.reals[Real.playerFromX] = this.x;
    this.reals[Real.playerFromY] = this.y;
  }

  /** Hands the player to the kernels. */
  beginCollision(): void {
    const { parameters, floatParameters: floats } = this.store;
    const range = Math.max(this.hitRadius, this.grazeRadius) + this.reals[Real.largestRadius];
    floats[K.P_PLAYER_X] = this.x;
    floats[K.P_PLAYER_Y] = this.y;
    floats[K.P_PLAYER_DX] = this.dx;
    floats[K.P_PLAYER_DY] = this.dy;
    floats[K.P_HIT_RADIUS] = this.hitRadius;
    floats[K.P_GRAZE_RADIUS] = this.grazeRadius;
    floats[K.P_REACH] = this.hitRadius > 0 ? range + Math.max(Math.abs(this.dx), Math.abs(this.dy)) + 1 : -Infinity;
    floats[K.P_BEAM_REACH] = floats[K.P_REACH] - this.reals[Real.largestRadius] + Math.abs(this.dx) + Math.abs(this.dy);
    parameters[K.P_HITS] = parameters[K.P_GRAZES] = parameters[K.P_TOUCHING] = parameters[K.P_TOUCHED_SLOT] = 0;
  }

  /** The broad test, which lasers and trails always pass. */
  couldTouch(slot: number): boolean {
    const { x, y, dx, dy, floatParameters: floats } = this.store;
    const across = Math.abs(x[slot] - floats[K.P_PLAYER_X]) - Math.abs(dx[slot]);
    const down = Math.abs(y[slot] - floats[K.P_PLAYER_Y]) - Math.abs(dy[slot]);
    return (
      (across < floats[K.P_REACH] && down < floats[K.P_REACH]) ||
      (this.store.traitsOf(slot) & (K.LASER | K.TRAILING)) !== 0
    );
  }

  /** What the kernel does for simple bullets, for a body whose shapes are the hazards from index `first` on. */
  collide(slot: number, hazards: HazardList, first: number): void {
    if (!(this.hitRadius > 0)) return;
    const { data } = hazards;
    const { x, y, dx, dy } = this;
    let clearance = Infinity;
    for (let at = first * HAZARD_FLOATS; at < hazards.count * HAZARD_FLOATS; at += HAZARD_FLOATS) {
      const fromX = data[at] - (x - dx);
      const fromY = data[at + 1] - (y - dy);
      const distance2 = data[at + 5]
        ? moveToSegment2(dx, dy, fromX, fromY, data[at + 2] - (x - dx), data[at + 3] - (y - dy))
        : originToSegment2(fromX, fromY, data[at + 2] - x, data[at + 3] - y);
      clearance = Math.min(clearance, Math.sqrt(distance2) - data[at + 4]);
    }
    const { meta, parameters } = this.store;
    if (clearance < this.grazeRadius && !(meta[slot] & K.GRAZED)) {
      parameters[K.P_GRAZES]++;
      meta[slot] |= K.GRAZED;
    }
    if (clearance < this.hitRadius) {
      parameters[K.P_TOUCHING]++;
      if (!(meta[slot] & K.HIT)) parameters[K.P_HITS]++;
      parameters[K.P_TOUCHED_SLOT] = Math.max(slot, parameters[K.P_TOUCHED_SLOT]);
      meta[slot] |= K.HIT;
    }
  }

  /** Call before the tick's culling, while the bullet that hit is still there. */
  endCollision(): void {
    const { parameters, ints, mark } = this.store;
    const slot = parameters[K.P_TOUCHED_SLOT];
    this.reals[Real.hits] += parameters[K.P_HITS];
    this.reals[Real.grazes] += parameters[K.P_GRAZES];
    this.reals[Real.touchedBy] = slot === 0 ? 0 : this.bodies.handleOf(slot);
    ints[Int.touching] = parameters[K.P_TOUCHING];
    if (parameters[K.P_HITS] > 0) ints[Int.lastHitSite] = mark[slot] >>> 16;
  }
}
