/** The library as the guest sees it: its code, and the tables that it is built from. */
import { HANDLE_STEP } from "../../engine/bullets/bodies.ts";
import { FLOAT32_OVERFLOW } from "../../engine/bullets/values.ts";
import { OWN_COLOR, STYLES } from "../../engine/looks.ts";
import { FIELD_NAMES, FIELDS, SHOT_ARC, SHOT_COUNT, ShotField } from "../../engine/properties.ts";
import type { Size } from "../../engine/space/grid.ts";
import { ANY_TAG } from "../../engine/space/queries.ts";
import type { Definitions } from "../definitions.ts";
import { type GuestCode, MOST_LOGGED_ITEMS } from "../guest-code.ts";
import { namesOf, numberOfChoice } from "../pattern/fields.ts";
import { CHOICES, type Choice } from "../pattern/library-help.ts";
import { MAX_COPY_SIZE, MAX_STRINGS } from "../pattern/limits.ts";
import { COMPILED_GLOBALS, CONSOLE_METHODS, INTERPRETED_GLOBALS } from "../pattern/source/globals.ts";
import { LONGEST_LINE } from "../run/console.ts";
import { SCRIPT_MATH } from "../script-math.ts";
import { Complaint } from "./complaints.ts";
import bridge from "./guest/bridge.js?raw";
import logging from "./guest/console.js?raw";
import handles from "./guest/handles.js?raw";
import lifts from "./guest/lifts.js?raw";
import names from "./guest/names.js?raw";
import queries from "./guest/queries.js?raw";
import runs from "./guest/runs.js?raw";
import shots from "./guest/shots.js?raw";
import tasks from "./guest/tasks.js?raw";

export const EXCHANGE_CELLS = 2 * MAX_COPY_SIZE;

/** The functions whose last bits the language leaves open, which `SCRIPT_MATH` does not take from `Math`. */
export const OWN_MATH = Object.keys(SCRIPT_MATH).filter(
  (name) => SCRIPT_MATH[name] !== Reflect.get(Math, name) && !name.endsWith("Color"),
);

/** An expression that gives the guest's `mail`, with its entry points on it. */
export function preludeFor({ width, height }: Size): string {
  const tables = {
    ...{ Complaint, EXCHANGE_CELLS, FLOAT32_OVERFLOW, HANDLE_STEP, OWN_COLOR, ANY_TAG, SHOT_COUNT, SHOT_ARC },
    ...{ MAX_STRINGS, MOST_LOGGED_ITEMS, LONGEST_LINE },
    field: { width, height },
    fields: FIELD_NAMES.map((name) => ({
      name,
      number: ShotField[name],
      type: FIELDS[name].type,
      access: FIELDS[name].access,
    })),
    inexactMath: OWN_MATH.filter((name) => !name.endsWith("Degrees")),
    globals: [...COMPILED_GLOBALS, ...INTERPRETED_GLOBALS],
    consoleMethods: CONSOLE_METHODS,
  };
  // The files share one scope, so their imports and exports can simply go. Line ends differ between checkouts.
  const files = [bridge, names, handles, lifts, tasks, shots, queries, logging, runs].join("\n").replaceAll("\r", "");
  const code = files.replace(/^import [^;]*;|^export /gm, "");
  return `globalThis.tables=${JSON.stringify(tables)};(()=>{"use strict";${code}\nreturn entries;})()`;
}

/** What the guest's `add` needs to know of one pattern. */
export function tablesOf({ lifts, shared }: GuestCode, definitions: Definitions, strings: readonly string[]): string {
  const choices = (Object.keys(CHOICES) as Choice[]).map((choice) => {
    const names = [...namesOf(choice, definitions), ...(choice === "style" ? STYLES : [])];
    return [choice, names.map((name) => [name, numberOfChoice(choice, name, definitions)])];
  });
  return JSON.stringify({ lifts, shared, strings, choices: Object.fromEntries(choices) });
}
