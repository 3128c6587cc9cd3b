import { Refusal } from "../errors.ts";
import { byField } from "../properties.ts";
import type { Store } from "../state/store.ts";

/** The least number that is infinite as a float32. */
export const FLOAT32_OVERFLOW = 2 ** 128 - 2 ** 103;
/** By a field's number. */
export const NAME_OF: readonly string[] = byField<string>((_, name) => name, "the count", "arc");
export const INITIAL = Float64Array.from(byField(({ initial }) => initial, 1, 0));
/** Far beyond any run, and small enough for three to add up within 32 bits. */
const LARGEST_COUNT = 2 ** 29;

export function refuseNumber(name: string, value: number): never {
  if (Number.isFinite(value))
    throw new Refusal(`${name} is ${value}, which is not finite as a float32. Give a smaller number.`);
  throw new Refusal(`${name} is ${value}. Give a finite number; look for a division by zero.`);
}

/** Counts of ticks or bullets round down, to 0 at least. */
export const toCount = (value: number): number => (value < 1 ? 0 : value < LARGEST_COUNT ? value | 0 : LARGEST_COUNT);

export function checkedCount(name: string, value: number): number {
  if (!(Math.abs(value) < FLOAT32_OVERFLOW)) refuseNumber(name, value);
  return toCount(value);
}

export const angleOf = (store: Store, slot: number): number => store.windings[slot] * 360 + store.angle[slot];

/** Float32 would blur a wound-up angle, so whole turns are kept apart. */
export function storeAngle(store: Store, slot: number, degrees: number): void {
  const turns = Math.trunc(degrees * (1 / 360));
  store.windings[slot] = turns + 0;
  store.angle[slot] = (Math.abs(turns) < 1e12 ? degrees - 360 * turns : degrees % 360) + 0;
}
