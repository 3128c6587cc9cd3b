/** Turns what stopped the guest into a place in the author's files, and a message. */
import type { Place } from "../../engine/errors.ts";
import type { Counter, GuestCode } from "../guest-code.ts";
import { explainUnknownName } from "../pattern/source/globals.ts";
import { isInPackage } from "../pattern/source/imports.ts";
import { RESERVED_PREFIX } from "../pattern/source/model.ts";
import { MEMORY_LIMIT_MIB } from "./machine.ts";

/** What the guest's `report` mails. */
export type Report = readonly [
  fromLibrary: boolean,
  site: number,
  shortWait: number | null,
  name: string,
  message: string,
  stack: string,
];

export const OUT_OF_MEMORY = `interpreted scripts hold more memory than the limit of ${MEMORY_LIMIT_MIB} MiB. Drop what is no longer needed, such as dead bullets in a list.`;
export const TOO_DEEP =
  "calls or data are nested deeper than the stack's limit. End the recursion sooner, or use a loop.";

const OWN_NAMES = new RegExp(`${RESERVED_PREFIX.replace("$", "\\$")}(\\d+_)?`, "g");

export const fileNameOf = (pattern: number): string => `pattern${pattern}`;

/** Reads the places of one pattern's code out of QuickJS's stack traces. */
export class Tracer {
  private lineStarts: number[] | undefined;
  private readonly frame: RegExp;

  constructor(
    private readonly code: GuestCode,
    pattern: number,
  ) {
    this.frame = new RegExp(`\\b${fileNameOf(pattern)}:(\\d+)(?::(\\d+))?\\)?$`, "gm");
  }

  /** Innermost first. The first line and the last are not the author's. */
  placesIn(stack: string): Place[] {
    const { text, placeAt } = this.code;
    this.lineStarts ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    const starts = this.lineStarts;
    return [...stack.matchAll(this.frame)].flatMap(([, line, column = 1]) => {
      if (+line <= 2 || +line >= starts.length) return [];
      return placeAt(Math.min(starts[+line - 1] + +column - 1, Math.max(starts[+line - 1], starts[+line] - 2)));
    });
  }
}

/** The author's own line, rather than one inside a package that it called. */
export const ownPlace = (places: readonly Place[]): Place | undefined =>
  places.find(({ file }) => !isInPackage(file)) ?? places.at(0);

const isBefore = (a: Place, b: Place): boolean => a.line < b.line || (a.line === b.line && a.column <= b.column);
const holds = ({ start, end }: Counter, place: Place): boolean =>
  start.file === place.file && isBefore(start, place) && isBefore(place, end);

/**
 * The outermost loop on the stack that is still turning, given how often each counter has turned lately. With none,
 * many scripts may have done a little each, and then it is the busiest.
 */
export function culpritOf(
  counters: readonly Counter[],
  turns: readonly number[],
  stack: readonly Place[],
): Place | undefined {
  const turning = counters.filter((_, index) => turns[index] > 0);
  for (const place of stack.toReversed()) {
    const loop = turning.find((counter) => counter.isLoop && holds(counter, place));
    if (loop) return loop.start;
  }
  const work = counters.map(({ weight }, index) => weight * turns[index]);
  return turning.length > 0 ? counters[work.indexOf(Math.max(...work))].start : undefined;
}

export function explainThrown([fromLibrary, , , name, thrown]: Report): string {
  const message = thrown
    .replace(OWN_NAMES, "")
    .replace(/\p{Cc}+/gu, " ")
    .slice(0, 500);
  if (fromLibrary) return message;
  if (name === "") return `the script threw ${message}. Catch it, or mend its cause.`;
  if (/call stack size|stack overflow/i.test(message)) return TOO_DEEP;
  if (/out of memory|string too long/.test(message)) return OUT_OF_MEMORY;
  const [, undeclared] = /^([\w$]+) is not defined$/.exec(message) ?? [];
  if (undeclared) return explainUnknownName(undeclared, []);
  const [, early] = /^([\w$]+) is not initialized$/.exec(message) ?? [];
  if (early) return `"${early}" is used before its declaration has run. Move the declaration above.`;
  if (message === "object is not extensible") {
    return "a handle or a frozen object takes no new field. Check the name, or keep data of your own in a Map by handle.";
  }
  return `${name}: ${message.replace(/\.$/, "")}. Check the values on this line; console.log shows them.`;
}
