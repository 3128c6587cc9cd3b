/** The names in shots, tweens and queries, and what to say when one is wrong. */
import { closest, suggest } from "../../engine/errors.ts";
import { STYLES } from "../../engine/looks.ts";
import { FIELDS, Property, type PropertyName, TWEENABLE } from "../../engine/properties.ts";
import { colorNumber } from "../colors.ts";
import type { Definitions } from "../definitions.ts";
import { CHOICES, type Choice, SHOT_FIELD_HELP } from "./library-help.ts";
import { quote } from "./source/model.ts";

export const isProperty = (name: string): name is PropertyName => Object.hasOwn(Property, name);
export const isChoice = (name: string): name is Choice => Object.hasOwn(CHOICES, name);

const PROPERTIES = Object.keys(Property).filter(isProperty);
export const HANDLE_KEYS = [...PROPERTIES, "alive", "vanish"];

/** The keys that each of the library's object arguments may have. */
export const KEYS: Readonly<Record<"shot" | "tween" | "query", readonly string[]>> = {
  shot: Object.keys(SHOT_FIELD_HELP),
  tween: TWEENABLE,
  query: ["tag", "near", "within"],
};
export type ObjectRole = keyof typeof KEYS;

export function explainKey(role: ObjectRole, key: string): string | undefined {
  if (KEYS[role].includes(key)) return undefined;
  if (role === "tween" && KEYS.shot.includes(key)) {
    const fix = isProperty(key) ? `Assign it: handle.${key} = ….` : "Give it in the shot.";
    return `${quote(key)} cannot be tweened: only a handle's numbers can. ${fix}`;
  }
  return `a ${role} has no field ${quote(key)}. ${suggest(key, KEYS[role])}`;
}

function ownNames(choice: Choice, { styles, sounds }: Definitions): ReadonlyMap<string, number> | undefined {
  return choice === "style" ? styles : choice === "sound" ? sounds : undefined;
}

/** The engine's number for a name, if it is one. A pattern that is a ship's may want the styles of shots too. */
export function numberOfChoice(choice: Choice, name: string, definitions: Definitions): number | undefined {
  const stock = ((choice === "style" ? STYLES : CHOICES[choice]) as readonly string[]).indexOf(name);
  if (stock >= 0) return stock;
  return choice === "color" ? colorNumber(name) : ownNames(choice, definitions)?.get(name);
}

export const namesOf = (choice: Choice, definitions: Definitions): string[] => [
  ...CHOICES[choice],
  ...(ownNames(choice, definitions)?.keys() ?? []),
];

export function explainChoice(choice: Choice, name: string, definitions: Definitions): string | undefined {
  if (numberOfChoice(choice, name, definitions) !== undefined) return undefined;
  const guess = closest(name, namesOf(choice, definitions));
  const hint = guess ? `Did you mean ${quote(guess)}? ` : "";
  return `there is no ${choice} ${quote(name)}. ${hint}${listChoices(choice, definitions)}`;
}

export function listChoices(choice: Choice, definitions: Definitions): string {
  const names = namesOf(choice, definitions);
  const more = choice === "color" ? ', or "#rrggbb"' : names.length > 40 ? ", …" : "";
  return `Use one of: ${names.slice(0, 40).join(", ")}${more}.`;
}

/** Why a handle's `key` cannot be read or written as a value. */
export function explainHandleKey(key: string): string {
  if (key === "vanish") return "vanish can only be called on its handle. Write handle.vanish().";
  if (key === "alive") return '"alive" is read-only. Call vanish() to remove a body.';
  if (KEYS.shot.includes(key)) return `only a shot has ${quote(key)}; a handle does not. Give it when firing.`;
  const fix = closest(key, HANDLE_KEYS) ? "" : " Keep data of your own in the script's variables.";
  return `a handle has no field ${quote(key)}. ${suggest(key, HANDLE_KEYS)}${fix}`;
}

type ValueType = "number" | "boolean" | "string" | "handle" | "function";
const OTHER_TYPES = new Map(Object.entries({ alive: "boolean", near: "handle", handle: "handle", script: "function" }));

/** The JavaScript type of a field, or of an argument of the library's. */
export function typeOfField(name: string): ValueType {
  const type = isProperty(name) ? FIELDS[name].type : OTHER_TYPES.get(name);
  return type === "tag" || isChoice(name) ? "string" : ((type as ValueType | undefined) ?? "number");
}
