/** Reads of any body, and writes to the task's own, as WebAssembly. They mirror engine/bullets/access.ts. */
import { HANDLE_STEP } from "../../engine/bullets/bodies.ts";
import * as K from "../../engine/kernels/layout.ts";
import { FIELDS, Property, type PropertyName } from "../../engine/properties.ts";
import { Int } from "../../engine/state/counters.ts";
import { PLAYER_SLOT, TARGET_SLOT } from "../../engine/state/store.ts";
import { Current, PatternRun } from "../run/records.ts";
import { type Code, I32, i32, when } from "./encoding.ts";
import { LOOK_WRITERS, ownAlpha } from "./looks.ts";
import type { Maths } from "./maths.ts";
import type { Held, Turn } from "./turn.ts";

/** A kernel knows the properties up to `ay`, whose numbers are those of their columns, and some looks. */
export const isWritable = (property: PropertyName): boolean => Property[property] <= K.AY || property in LOOK_WRITERS;
/** The flag without which the column means nothing. */
const flagOf = (column: number): number =>
  column < K.ACCEL || column > K.AY ? 0 : column < K.DRIFT_X ? K.CURVED : K.DRIFTING;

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
    this.self = {
      find: [],
      meta: turn.kernel.meta,
      column: (index) => turn.real.fromF32(this.turn.ownColumn(index).value),
    };
  }

  get selfHandle(): Code {
    return this.turn.lanes.length > 1 ? this.turn.decline() : this.handleOf(this.turn.kernel.id);
  }

  get playerHandle(): Code {
    const { real } = this.turn;
    return real.fromI32(i32.add(i32.of(HANDLE_STEP), i32.shr(this.playerSlot, i32.of(2))));
  }

  player(forPosition: boolean): Body {
    return this.inSlot(this.playerSlot, forPosition ? this.locate(this.playerSlot) : []);
  }

  /** It declines the task's own body, whose columns may be behind, and a dead one unless `mayBeDead`. */
  named(value: Code, forPosition: boolean, mayBeDead: boolean): Body {
    const { turn } = this;
    const { real } = turn;
    const { core } = turn;
    const { locals } = turn.kernel;
    const [handle, id, slot] = [locals.lend(real.wide.type), locals.lend(I32), locals.lend(I32)];
    const find = [
      turn.kernel.settings.shared ? turn.decline() : [],
      handle.set(value),
      id.set(i32.and(this.maths.int32(handle), i32.of(K.ID_MASK))),
      turn.require(i32.and(real.ne(handle, real.of(0)), i32.lt(id, turn.counter(Int.idTop)))),
      id.set(i32.shl(id, i32.of(2))),
      slot.set(i32.shl(i32.load(id, core.store.slotOfId.byteOffset), i32.of(2))),
      when(i32.or(real.ne(this.handleOf(id), handle), i32.lt(slot, i32.of(0))), slot.set(i32.of(0))),
      turn.lanes.map(({ own }) => turn.require(i32.ne(slot, own))),
      mayBeDead ? [] : turn.require(i32.and(i32.load(slot, core.store.meta.byteOffset), i32.of(K.ALIVE))),
      forPosition ? this.locate(slot) : [],
    ];
    return this.inSlot(slot, find);
  }

  read(body: Body, property: PropertyName | "alive"): Code {
    const { real } = this.turn;
    const has = (flag: number): Code => i32.and(body.meta, i32.of(flag));
    if (property === "alive") return real.fromI32(i32.ne(has(K.ALIVE), i32.of(0)));
    if (property === "angle") return real.add(real.mul(body.column(K.WINDINGS), real.of(360)), body.column(K.ANGLE));
    if (property === "alpha" && body === this.self) {
      const { isInUse, column } = ownAlpha(this.turn);
      return [this.turn.require(isInUse), real.fromF32(column.value)];
    }
    const column = Property[property];
    if (column > K.SCALE) return this.turn.decline();
    const flag = flagOf(column);
    return flag ? real.choose(has(flag), body.column(column), real.of(FIELDS[property].initial)) : body.column(column);
  }

  aim(from: Body, to: Body): Code {
    const { real } = this.turn;
    const offset = (column: number): Code => real.sub(to.column(column), from.column(column));
    const nearest = (angle: Code): Code => {
      const turns = this.maths.round(real.div(real.sub(this.read(from, "angle"), angle), real.of(360)));
      return real.add(angle, real.mul(real.of(360), turns));
    };
    const direction = this.maths.call("atan2Degrees", [offset(K.Y), offset(K.X)]);
    return [from.find, to.find, real.hold(direction, nearest)];
  }

  /** Only for a property that `isWritable`. */
  writeOwn(property: PropertyName, value: Code): Code {
    const { turn } = this;
    const { real } = turn;
    const { meta } = turn.kernel;
    const flags = turn.hold("meta", I32, meta, (changed) =>
      turn.lanes.map(({ own }) => i32.store(own, this.turn.addressOf(K.META), changed)),
    );
    return real.hold(value, (to) => [
      turn.require(this.isPlain.value),
      turn.require(real.lt(real.abs(to), real.of(1e9))),
      LOOK_WRITERS[property]?.(turn, flags, to) ?? this.steer(Property[property], to),
      flags.set(i32.or(flags.value, i32.of(K.STALE))),
    ]);
  }

  private steer(column: number, to: Code): Code {
    const { turn } = this;
    const { real } = turn;
    const { meta, report } = turn.kernel;
    const store = (index: number, number: Code): Code => turn.change(turn.ownColumn(index), real.toF32(number), true);
    if (column === K.ANGLE) {
      return real.hold(real.trunc(real.mul(to, real.of(1 / 360))), (turns) => [
        store(K.WINDINGS, real.add(turns, real.of(0))),
        // The difference is never -0.
        store(K.ANGLE, real.sub(to, real.mul(real.of(360), turns))),
      ]);
    }
    return [
      column <= K.Y ? turn.require(i32.isZero(i32.load(report, 4 * Current.placesKnown))) : [],
      flagOf(column) ? turn.require(i32.and(meta, i32.of(flagOf(column)))) : [],
      store(column, real.add(to, real.of(0))),
    ];
  }

  /** Whether a write need not end a tween or tell a rig. */
  get isPlain(): Held {
    const { turn } = this;
    const { meta } = turn.kernel;
    const tweens = turn.lanes.map(({ id }) => i32.load(id, turn.core.store.firstTween.byteOffset));
    const tween = when(
      turn.counter(Int.tweens),
      tweens.reduce((first, second) => i32.or(first, second)),
      i32.of(0),
      I32,
    );
    return turn.hold("plain", I32, i32.isZero(i32.or(tween, i32.and(meta, i32.of(K.RIGGED | K.UNLISTED)))));
  }

  private get playerSlot(): Code {
    const { turn } = this;
    const friendly = i32.lt(i32.load(turn.run, turn.heap + 4 * PatternRun.owner), i32.of(0));
    return turn.hold("player", I32, when(friendly, i32.of(4 * TARGET_SLOT), i32.of(4 * PLAYER_SLOT), I32)).value;
  }

  private locate(slot: Code): Code {
    return when(i32.eq(slot, i32.of(4 * PLAYER_SLOT)), this.turn.notePlayerRead());
  }

  private handleOf(id: Code): Code {
    const { real } = this.turn;
    const generation = real.fromI32(i32.load(id, this.turn.core.store.generation.byteOffset));
    return real.add(real.mul(generation, real.of(HANDLE_STEP)), real.fromI32(i32.shr(id, i32.of(2))));
  }

  private inSlot(slot: Code, find: Code): Body {
    const { real } = this.turn;
    const meta = i32.load(slot, this.turn.addressOf(K.META));
    return { find, meta, column: (index) => real.loadF32(slot, this.turn.addressOf(index)) };
  }
}
