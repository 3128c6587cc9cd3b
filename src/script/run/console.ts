import { angleOf } from "../../engine/bullets/values.ts";
import type { Core } from "../../engine/core.ts";
import type { Place } from "../../engine/errors.ts";
import { ALIVE } from "../../engine/kernels/layout.ts";
import { OWN_COLOR } from "../../engine/looks.ts";
import type { LogLine } from "../../engine/simulation-types.ts";
import { Int } from "../../engine/state/counters.ts";
import { colorText } from "../colors.ts";
import type { LogFormat } from "../guest-code.ts";

export const LONGEST_LINE = 500;
const MOST_LINES_A_TICK = 100;
const MOST_PRINTED = 2000;
const MOST_KEPT = 20_000;
const MOST_LISTED = 500;
/** Where the lines from before the first tick are kept. */
const BEFORE_TICKS = -1;

const print = ({ place, tick, text }: LogLine): void =>
  console.error(`${place.file}:${place.line}: tick ${tick}: ${text}`);

export function showHandle({ store, bodies }: Core, handle: number): string {
  const slot = bodies.slotOf(handle);
  if (handle === 0 || !(store.meta[slot] & ALIVE)) return handle === 0 ? "null" : "Handle { alive: false }";
  const [x, y, angle, speed] = [store.x[slot], store.y[slot], angleOf(store, slot), store.speed[slot]].map(
    (value) => +value.toFixed(3),
  );
  return `Handle { x: ${x}, y: ${y}, angle: ${angle}, speed: ${speed} }`;
}

/** What patterns log. A tick that is played again replaces its lines, and prints none, so the list follows a timeline. */
export class ScriptConsole {
  private readonly byTick = new Map<number, LogLine[]>();
  private tick = BEFORE_TICKS;
  private latestTick = BEFORE_TICKS;
  private isNewTick = true;
  private admitted = 0;
  private kept = 0;
  private printed = 0;

  constructor(
    private readonly core: Core,
    private readonly output: (line: LogLine) => void = print,
  ) {}

  beginTick(): void {
    this.tick = this.core.store.ints[Int.tick];
    this.isNewTick = this.tick > this.latestTick;
    this.latestTick = Math.max(this.tick, this.latestTick);
    this.admitted = 0;
    if (this.kept > 0) this.drop(this.tick);
  }

  /** Whether to `write` another line. The answer depends on this tick alone, since a script pays for what it formats. */
  admit(): boolean {
    return this.admitted++ <= MOST_LINES_A_TICK;
  }

  write(place: Place, given: string): void {
    const shown = given.length > LONGEST_LINE ? `${given.slice(0, LONGEST_LINE)}…` : given;
    const isLast = this.admitted > MOST_LINES_A_TICK;
    // Control characters would reach a terminal as commands.
    const text = isLast
      ? `(the limit is ${MOST_LINES_A_TICK} lines a tick; the rest are left out)`
      : shown.replace(/[^\P{Cc}\n\t]/gu, " ");
    const line = { tick: this.core.store.ints[Int.tick], place, text };
    if (!this.byTick.get(this.tick)?.push(line)) this.byTick.set(this.tick, [line]);
    if (++this.kept > MOST_KEPT) this.drop(this.byTick.keys().next().value ?? this.tick);
    if (!this.isNewTick || this.printed++ > MOST_PRINTED) return;
    this.output(
      this.printed > MOST_PRINTED
        ? { ...line, text: `(the limit is ${MOST_PRINTED} lines; the rest are left out)` }
        : line,
    );
  }

  /** A compiled `console.log`. `values` are the numbers for its parts, from index 1. */
  writeFormat({ place, parts }: LogFormat, values: readonly number[], strings: readonly string[]): void {
    if (!this.admit()) return;
    let next = 1;
    const texts = parts.map((part) => {
      if (typeof part === "string") return part;
      const value = values[next++];
      if (part.show === "handle") return showHandle(this.core, value);
      if (part.show === "number" || part.show === "boolean")
        return String(part.show === "number" ? value : value !== 0);
      const text = value >= OWN_COLOR ? colorText(value) : (strings[value] ?? "(a string of the interpreter's)");
      return part.show === "quoted" ? JSON.stringify(text) : text;
    });
    this.write(place, texts.join(""));
  }

  /** The latest lines before the present tick, oldest first. */
  lines(): LogLine[] {
    const now = this.core.store.ints[Int.tick];
    const ticks = [...this.byTick.keys()].filter((tick) => tick < now).sort((a, b) => a - b);
    return ticks
      .slice(-MOST_LISTED)
      .flatMap((tick) => this.byTick.get(tick) ?? [])
      .slice(-MOST_LISTED);
  }

  private drop(tick: number): void {
    this.kept -= this.byTick.get(tick)?.length ?? 0;
    this.byTick.delete(tick);
  }
}
