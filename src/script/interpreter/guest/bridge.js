/**
 * The files in this folder run inside QuickJS, as the library that an interpreted pattern calls. `../prelude.ts` joins
 * them as written, since their every instruction counts towards the step limit, which must not depend on a bundler.
 *
 * `host` has the functions of `../natives.ts`. Each takes up to two numbers and returns one; more numbers travel in
 * `exchange`, and a string in `mail.text`.
 */
export const { host, tables } = globalThis;
export const { Complaint, FLOAT32_OVERFLOW: HUGE } = tables;
export const exchange = new Float64Array(tables.EXCHANGE_CELLS);
export const mail = { text: "", generator: null, buffer: exchange.buffer };

/**
 * The running script. `site` is its latest yield or throw, and `shortWait` its latest wait of under a tick. handles.js
 * adds `self` and `tick`.
 */
export const state = { pattern: null, run: null, site: -1, shortWait: undefined, starting: -1 };

/** A mistake in a call of the library. Its message is complete as it stands. */
export class LibraryError extends Error {}

/** A table that no pattern can reach through a prototype. */
export const tableOf = (entries) => Object.setPrototypeOf(Object.fromEntries(entries), null);

export const isFiniteNumber = (value) => typeof value === "number" && value < HUGE && value > -HUGE;

/** Throws the host's explanation of what is wrong with `value`, which was given as `name`. */
export function complain(complaint, name, value) {
  const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  const isGenerator = type === "object" && typeof value.next === "function";
  const text = type === "string" || type === "number" ? String(value).slice(0, 200) : "";
  mail.text = JSON.stringify([String(name).slice(0, 200), isGenerator ? "generator" : type, text]);
  host.explain(complaint);
  throw new LibraryError(mail.text);
}

export const finite = (name, value) => (isFiniteNumber(value) ? value : complain(Complaint.number, name, value));
export const string = (name, value) => (typeof value === "string" ? value : complain(Complaint.string, name, value));
