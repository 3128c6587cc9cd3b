/** Reads of any body, and writes to the task's own, as WebAssembly. They mirror engine/bullets/access.ts. */
import { COLUMN_DEFAULTS } from "../../engine/bullets/access.ts";
import { HANDLE_STEP } from "../../engine/bullets/bodies.ts";
import * as K from "../../engine/kernels/layout.ts";
import type { PropertyName } from "../../engine/properties.ts";
import { Int } from "../../engine/state/counters.ts";
import { PLAYER_SLOT } from "../../engine/state/store.ts";
import { type Code, F32, F64, f32, f64, I32, i32, when } from "./encoding.ts";
import { choose, type Maths } from "./maths.ts";
import type { Turn } from "./turn.ts";

/** The properties that a kernel knows, each with the flag without which its column means nothing. */
const COLUMNS: Partial<Record<PropertyName | "alive", { column: number; flag?: number }>> = {
  x: { column: K.X },
  y: { column: K.Y },
  angle: { column: K.ANGLE },
  speed: { column: K.SPEED },
  accel: { column: K.ACCEL, flag: K.CURVED },
  turn: { column: K.TURN, flag: K.CURVED },
  minSpeed: { column: K.MIN_SPEED, flag: K.CURVED },
  maxSpeed: { column: K.MAX_SPEED, flag: K.CURVED },
  driftX: { column: K.DRIFT_X, flag: K.DRIFTING },
  driftY: { column: K.DRIFT_Y, flag: K.DRIFTING },
  ax: { column: K.AX, flag: K.DRIFTING },
  ay: { column: K.AY, flag: K.DRIFTING },
};

export const isWritable = (property: PropertyName): boolean => property in COLUMNS;

export interface Body {
  /** Run this before using the rest. */
  readonly find: Code;
  readonly meta: Code;
  column(index: number): Code;
}

export class Bodies {
  readonly self: Body;

  constructor(
    private readonly turn: Turn,
    private readonly maths: Maths,
  ) {
    this.self = { find: [], meta: turn.kernel.meta, column: (index) => f64.fromF32(this.ownColumn(index).value) };
  }

  get selfHandle(): Code {
    return this.handleOf(this.turn.kernel.id);
  }

  player(forPosition: boolean): Body {
    return this.inSlot(i32.of(4 * PLAYER_SLOT), forPosition ? this.turn.notePlayerRead() : []);
  }

  /** It declines the task's own body, whose columns may be behind, and a dead one unless `mayBeDead`. */
  named(value: Code, forPosition: boolean, mayBeDead: boolean): Body {
    const { turn } = this;
    const { locals, core, own, shared } = turn.kernel;
    const [handle, id, slot] = [locals.lend(F64), locals.lend(I32), locals.lend(I32)];
    const find = [
      shared ? turn.decline() : [],
      handle.set(value),
      id.set(i32.and(this.maths.int32(handle), i32.of(K.ID_MASK))),
      turn.require(i32.and(f64.ne(handle, f64.of(0)), i32.lt(id, turn.counter(Int.idTop)))),
      id.set(i32.shl(id, i32.of(2))),
      slot.set(i32.shl(i32.load(id, core.store.slotOfId.byteOffset), i32.of(2))),
      when(i32.or(f64.ne(this.handleOf(id), handle), i32.lt(slot, i32.of(0))), slot.set(i32.of(0))),
      turn.require(i32.ne(slot, own)),
      mayBeDead ? [] : turn.require(i32.and(i32.load(slot, core.store.meta.byteOffset), i32.of(K.ALIVE))),
      forPosition ? when(i32.eq(slot, i32.of(4 * PLAYER_SLOT)), turn.notePlayerRead()) : [],
    ];
    return this.inSlot(slot, find);
  }

  read(body: Body, property: PropertyName | "alive"): Code {
    const has = (flag: number): Code => i32.and(body.meta, i32.of(flag));
    if (property === "alive") return f64.fromI32(i32.ne(has(K.ALIVE), i32.of(0)));
    if (property === "angle") return f64.add(f64.mul(body.column(K.WINDINGS), f64.of(360)), body.column(K.ANGLE));
    if (property === "scale") return body.column(K.SCALE);
    const known = COLUMNS[property];
    if (!known) return this.turn.decline();
    const { column, flag } = known;
    return flag ? choose(has(flag), body.column(column), f64.of(COLUMN_DEFAULTS[column])) : body.column(column);
  }

  aim(from: Body, to: Body): Code {
    const offset = (column: number): Code => f64.sub(to.column(column), from.column(column));
    const nearest = (angle: Code): Code => {
      const turns = this.maths.round(f64.div(f64.sub(this.read(from, "angle"), angle), f64.of(360)));
      return f64.add(angle, f64.mul(f64.of(360), turns));
    };
    const direction = this.maths.call("atan2Degrees", [offset(K.Y), offset(K.X)]);
    return [from.find, to.find, this.turn.kernel.locals.hold(direction, nearest)];
  }

  /** Only for a property that `isWritable`. */
  writeOwn(property: PropertyName, value: Code): Code {
    const { turn } = this;
    const { locals, meta } = turn.kernel;
    const { column = 0, flag } = COLUMNS[property] ?? {};
    const store = (index: number, number: Code): Code =>
      this.ownColumn(index).set(f32.fromF64(f64.add(number, f64.of(0))));
    const storeAngle = (to: Code): Code =>
      locals.hold(f64.trunc(f64.mul(to, f64.of(1 / 360))), (turns) => [
        store(K.WINDINGS, turns),
        store(K.ANGLE, f64.sub(to, f64.mul(f64.of(360), turns))),
      ]);
    const flags = turn.hold("meta", I32, meta, (changed) =>
      i32.store(turn.kernel.own, this.addressOf(K.META), changed),
    );
    return locals.hold(value, (to) => [
      turn.require(this.isPlain()),
      turn.require(f64.lt(f64.abs(to), f64.of(1e9))),
      flag ? turn.require(i32.and(meta, i32.of(flag))) : [],
      column <= K.Y ? turn.decline() : [],
      column === K.ANGLE ? storeAngle(to) : store(column, to),
      flags.set(i32.or(meta, i32.of(K.STALE))),
    ]);
  }

  /** Whether a write need not end a tween or tell a rig. */
  private isPlain(): Code {
    const { turn } = this;
    const { core, id, meta } = turn.kernel;
    const tween = when(turn.counter(Int.tweens), i32.load(id, core.store.firstTween.byteOffset), i32.of(0), I32);
    return turn.hold("plain", I32, i32.isZero(i32.or(tween, i32.and(meta, i32.of(K.RIGGED | K.UNLISTED))))).value;
  }

  private handleOf(id: Code): Code {
    const generation = f64.fromI32(i32.load(id, this.turn.kernel.core.store.generation.byteOffset));
    return f64.add(f64.mul(generation, f64.of(HANDLE_STEP)), f64.fromI32(i32.shr(id, i32.of(2))));
  }

  private inSlot(slot: Code, find: Code): Body {
    const meta = i32.load(slot, this.addressOf(K.META));
    return { find, meta, column: (index) => f64.fromF32(f32.load(slot, this.addressOf(index))) };
  }

  private ownColumn(index: number) {
    return this.turn.inMemory(`column${index}`, F32, this.turn.kernel.own, this.addressOf(index));
  }

  private addressOf(column: number): number {
    const { floatColumns, columnStride } = this.turn.kernel.core.store;
    return floatColumns.byteOffset + 4 * column * columnStride;
  }
}
