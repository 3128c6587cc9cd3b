import { ACTIONS, type Action } from "../../session/input/bindings.ts";

export type Bound<Key> = Readonly<Record<Action, readonly Key[]>>;

/**
 * Puts `code` in a slot of `action`. A key does one thing, so an action that had it loses it, and is given the key that
 * it replaces if it would otherwise have none. Returns undefined if there is no such key to give.
 */
export function rebind<Key>(bindings: Bound<Key>, action: Action, slot: number, code: Key): Bound<Key> | undefined {
  const replaced = bindings[action].at(slot);
  const keys = [...bindings[action]];
  keys[Math.min(slot, keys.length)] = code;
  const changed = { ...bindings, [action]: [...new Set(keys)] };
  for (const other of ACTIONS) {
    if (other === action || !bindings[other].includes(code)) continue;
    const left = bindings[other].filter((key) => key !== code);
    if (left.length > 0) changed[other] = left;
    else if (replaced !== undefined) changed[other] = [replaced];
    else return undefined;
  }
  return changed;
}
