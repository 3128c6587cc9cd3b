import { TRACKED } from "../kernels/layout.ts";
import { Property } from "../properties.ts";
import type { Corrections } from "../rules.ts";
import type { Store } from "../state/store.ts";
import type { Access } from "./access.ts";
import type { Bodies } from "./bodies.ts";
import type { Extras } from "./extras.ts";
import type { FrameWriter } from "./frame-writer.ts";
import type { Tweens } from "./tweens.ts";
import { FLOAT32_OVERFLOW, NAME_OF, refuseNumber } from "./values.ts";

const { y: Y, angle: ANGLE, tag: TAG } = Property;

interface SetterParts {
  readonly store: Store;
  readonly bodies: Bodies;
  readonly extras: Extras;
  readonly access: Access;
  readonly tweens: Tweens;
  /** The index of bullets by tag and place, which must hear of writes to those. */
  readonly queries: { noteTagged(): void; noteMoved(slot: number): void };
  readonly writer: FrameWriter;
  readonly corrections: Corrections;
}

/** A write through a handle: checked, ignored by the dead, and the end of that property's tween. */
export class Setter {
  /** The new value, as for `Tweens.start`. */
  readonly value: Float64Array;

  constructor(private readonly parts: SetterParts) {
    this.value = parts.tweens.value;
  }

  write(slot: number, property: number): void {
    const { store, bodies, access, writer } = this.parts;
    const value = this.value[0];
    if (!(Math.abs(value) < FLOAT32_OVERFLOW)) refuseNumber(NAME_OF[property], value);
    if (!bodies.isWritable(slot)) return;
    access.set(slot, property, value);
    writer.touch(slot);
    if (property <= ANGLE) access.jumped(slot, property);
    if (property <= Y) this.teleported(slot);
    else if (property === TAG) this.parts.queries.noteTagged();
    if (store.meta[slot] & TRACKED && store.firstTween[store.id[slot]] !== 0) this.parts.tweens.end(slot, property);
  }

  private teleported(slot: number): void {
    const { queries, extras, corrections } = this.parts;
    queries.noteMoved(slot);
    if (corrections.teleportBreaksTrail) extras.breakTrail(slot);
  }
}
