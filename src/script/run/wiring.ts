/** What passes between a game and its runs of patterns: parameters one way, and signals the other. */
import { FLOAT32_OVERFLOW, refuseNumber } from "../../engine/bullets/values.ts";
import type { Core } from "../../engine/core.ts";
import { Refusal } from "../../engine/errors.ts";
import type { Handle, PatternSignal, StartOptions } from "../../engine/game.ts";
import type { Program, ProgramWiring } from "../ir.ts";
import { Current, PatternRun, RUN_HEADER_CELLS } from "./records.ts";

/** A run's record, from `ProgramWiring.first` in its globals. `next` chains the runs of one bucket. */
const Wire = { emitter: 0, payload: 1, next: 2, cells: 3 } as const;
export const WIRE_CELLS = Wire.cells;
/** A parameter takes two globals: 1 once it has been given, and then its value. */
export const PARAM_CELLS = 2;
const MOST_OPEN_PARAMS = 64;

/** The world's record: the list of signals, and then the runs that have wiring, in buckets by owner. */
const Board = { list: 0, room: 1, count: 2, delivered: 3, buckets: 4 } as const;
const BUCKETS = 256;
const Entry = { name: 0, value: 1, x: 2, y: 3, from: 4, emitter: 5, payload: 6, cells: 7 } as const;
const MOST_SIGNALS = 65_536;
const MOST_SIGNAL_NAMES = 4096;
const NO_SIGNALS: readonly PatternSignal[] = Object.freeze([]);

/** Wiring for a program that may compute its parameters' names. It takes the globals from `first` up to `end`. */
export function reserveWiring(first: number, names: readonly string[]): ProgramWiring & { readonly end: number } {
  const cellOf = (index: number): number => first + WIRE_CELLS + PARAM_CELLS * index;
  const params = new Map(names.map((name, index) => [name, cellOf(index)]));
  return { first, params, openFrom: cellOf(names.length), end: cellOf(names.length + MOST_OPEN_PARAMS) };
}

/** All state is in the heap. Names only gain numbers out here, which a restore need not undo. */
export class Wiring {
  private readonly reals: Float64Array;
  private readonly words: Int32Array;
  /** 0 if no program has wiring. */
  private readonly board: number;
  private readonly paramCells: Map<string, number>[];
  private readonly signalNames: string[] = [];
  private readonly signalNumbers = new Map<string, number>();

  constructor(
    private readonly core: Core,
    private readonly programs: readonly Program[],
    private readonly current: Int32Array,
  ) {
    this.reals = core.store.heapReals;
    this.words = core.store.heapWords;
    this.board = programs.some(({ wiring }) => wiring) ? core.heap.allocate(Board.buckets + BUCKETS) : 0;
    this.paramCells = programs.map(({ wiring }) => new Map(wiring?.params));
  }

  /** Call it for a new run, before its top-level code. */
  connect(run: number, emitter: Handle, { params, payload = 0 }: StartOptions): void {
    const wire = this.wireOf(run);
    if (wire === 0) return;
    const bucket = this.bucketOf(this.ownerOf(run));
    this.reals[wire + Wire.emitter] = emitter;
    this.reals[wire + Wire.payload] = payload;
    this.reals[wire + Wire.next] = this.reals[bucket];
    this.reals[bucket] = run;
    for (const [name, value] of Object.entries({ ...this.core.scenario.params, ...params }))
      this.give(run, name, value);
  }

  /** Call it before a run's memory is freed. */
  disconnect(run: number): void {
    const wire = this.wireOf(run);
    if (wire === 0) return;
    const link = this.linkTo(this.ownerOf(run));
    this.reals[link] = this.reals[wire + Wire.next];
  }

  setParam(emitter: Handle, name: string, value: number): void {
    if (this.board === 0) return;
    const { bodies, store } = this.core;
    const run = this.reals[this.linkTo(store.owner[bodies.slotOf(emitter)])];
    if (run !== 0) this.give(run, name, value);
  }

  /** What the running script's run has been given for this name. */
  param(name: string): number | undefined {
    const run = this.current[Current.run];
    const cell = this.paramCells[this.programAt(run)].get(name);
    if (cell === undefined || this.reals[run + RUN_HEADER_CELLS + cell] === 0) return undefined;
    return this.reals[run + RUN_HEADER_CELLS + cell + 1];
  }

  /** `signal`, for a name that is an index into the running program's strings. */
  signalByString(string: number, value: number): void {
    this.signal(this.programs[this.programAt(this.current[Current.run])].strings[string], value);
  }

  /** Raises a signal from the running script. */
  signal(name: string, value: number): void {
    if (!(Math.abs(value) < FLOAT32_OVERFLOW)) refuseNumber("a signal's value", value);
    const { reals, core } = this;
    const wire = this.wireOf(this.current[Current.run]);
    const slot = core.store.slotOfId[this.current[Current.self]];
    const number = this.numberOf(name);
    const at = this.addEntry();
    reals[at + Entry.name] = number;
    reals[at + Entry.value] = value;
    reals[at + Entry.x] = core.store.x[slot];
    reals[at + Entry.y] = core.store.y[slot];
    reals[at + Entry.from] = core.bodies.handleOf(slot);
    reals[at + Entry.emitter] = reals[wire + Wire.emitter];
    reals[at + Entry.payload] = reals[wire + Wire.payload];
  }

  /**
   * Call it after a tick's scripts. It drops the last tick's signals, and shows the game those raised since, which
   * include any from top-level code that ran in between.
   */
  deliver(): void {
    const { reals, board } = this;
    if (board === 0 || reals[board + Board.count] === 0) return;
    const [list, count, old] = [reals[board + Board.list], reals[board + Board.count], reals[board + Board.delivered]];
    reals.copyWithin(list, list + Entry.cells * old, list + Entry.cells * count);
    reals[board + Board.count] = reals[board + Board.delivered] = count - old;
  }

  get signals(): readonly PatternSignal[] {
    const { reals, board } = this;
    if (board === 0 || reals[board + Board.delivered] === 0) return NO_SIGNALS;
    return Array.from({ length: reals[board + Board.delivered] }, (_, index) => {
      const at = reals[board + Board.list] + Entry.cells * index;
      const [name, value, x, y, from, emitter, payload] = reals.subarray(at, at + Entry.cells);
      return { name: this.signalNames[name], value, x, y, from, emitter, payload };
    });
  }

  private give(run: number, name: string, value: number): void {
    if (typeof value !== "number" || !(Math.abs(value) < FLOAT32_OVERFLOW)) {
      throw new Refusal(`the parameter ${JSON.stringify(name)} is given as ${value}. Give a finite number.`);
    }
    const cell = this.paramCell(this.programAt(run), name);
    if (cell === undefined) return;
    this.reals[run + RUN_HEADER_CELLS + cell] = 1;
    this.reals[run + RUN_HEADER_CELLS + cell + 1] = value;
  }

  private paramCell(program: number, name: string): number | undefined {
    const [cells, { wiring }] = [this.paramCells[program], this.programs[program]];
    if (cells.has(name) || wiring?.openFrom === undefined) return cells.get(name);
    const opened = cells.size - wiring.params.size;
    if (opened === MOST_OPEN_PARAMS) {
      throw new Refusal(
        `a pattern is given more than ${MOST_OPEN_PARAMS} parameters that it does not name. Give fewer.`,
      );
    }
    cells.set(name, wiring.openFrom + PARAM_CELLS * opened);
    return cells.get(name);
  }

  private numberOf(name: string): number {
    const known = this.signalNumbers.get(name);
    if (known !== undefined) return known;
    if (this.signalNames.length === MOST_SIGNAL_NAMES || name.length > 256) {
      const limits = `${MOST_SIGNAL_NAMES} names of signals, or of 256 characters in one`;
      throw new Refusal(`this passes the limit of ${limits}. Put what varies in the signal's value.`);
    }
    this.signalNumbers.set(name, this.signalNames.length);
    return this.signalNames.push(name) - 1;
  }

  private addEntry(): number {
    const { reals, board } = this;
    const [list, room, count] = [reals[board + Board.list], reals[board + Board.room], reals[board + Board.count]];
    if (count - reals[board + Board.delivered] === MOST_SIGNALS) {
      throw new Refusal(`there are more signals in one tick than the limit of ${MOST_SIGNALS}. Signal less often.`);
    }
    if (count === room) {
      const larger = this.core.heap.allocate(Entry.cells * Math.max(16, 2 * room));
      reals.copyWithin(larger, list, list + Entry.cells * count);
      if (room > 0) this.core.heap.free(list, Entry.cells * room);
      reals[board + Board.list] = larger;
      reals[board + Board.room] = Math.max(16, 2 * room);
    }
    reals[board + Board.count]++;
    return reals[board + Board.list] + Entry.cells * count;
  }

  /** The cell that holds this owner's run, or that holds 0 if it has none. */
  private linkTo(owner: number): number {
    let link = this.bucketOf(owner);
    while (this.reals[link] !== 0 && this.ownerOf(this.reals[link]) !== owner) {
      link = this.wireOf(this.reals[link]) + Wire.next;
    }
    return link;
  }

  private bucketOf(owner: number): number {
    return this.board + Board.buckets + (owner & (BUCKETS - 1));
  }

  private wireOf(run: number): number {
    const { wiring } = this.programs[this.programAt(run)];
    return wiring ? run + RUN_HEADER_CELLS + wiring.first : 0;
  }

  private programAt(run: number): number {
    return this.words[2 * run + PatternRun.program];
  }

  private ownerOf(run: number): number {
    return this.words[2 * run + PatternRun.owner];
  }
}
