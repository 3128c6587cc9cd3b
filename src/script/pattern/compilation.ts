/** What all the functions of one pattern share while it compiles: the program's tables, and the list of versions. */
import type * as Js from "acorn";
import type { Place, SourceError } from "../../engine/errors.ts";
import type { Definitions } from "../definitions.ts";
import type { LogFormat } from "../guest-code.ts";
import type { ArrayRef, IrFunction, Program, Site, Variable } from "../ir.ts";
import { PARAM_CELLS, WIRE_CELLS } from "../run/wiring.ts";
import { changing, keyOfNumbers } from "./code.ts";
import { CHOICES, type Choice } from "./library-help.ts";
import { type Shape, type ShapeOf, Shapes, type Value } from "./shapes.ts";
import type { Binding, Module, Names, SourceFunction } from "./source/model.ts";

/** How a function is called. Each difference gives it another compiled version. */
export interface Usage {
  /** Whether the caller takes its result. */
  readonly used: boolean;
  /** The caller tests the result for undefined, so a 1 comes before it, or a 0 in its place. */
  readonly optional?: boolean;
  /** After `yield*` or as a script: it must be a generator, or return a call of one. */
  readonly delegated: boolean;
  /** Reached from top-level code, so module-level variables may not be set yet. */
  readonly early: boolean;
}

/** One compiled function of the program. */
export interface Version {
  readonly index: number;
  /** Top-level code and the entry point have none. */
  readonly callee?: ShapeOf<"function">;
  readonly args: readonly Shape[];
  readonly usage: Usage;
  /** The first call that needed it. */
  readonly calledAt?: Place;
  readonly lower: (version: Version) => void;
  result?: Shape;
  /** Set once it has been lowered with every shape that it needs. */
  compiled?: IrFunction;
  /** `Compilation.discoveries` when the latest attempt began. */
  attemptedAt?: number;
  active?: boolean;
  /** The error to give if a module-level variable that it waits for never gets a shape. */
  waitingError?: Error;
}

/** A variable's storage. It has no `value` until a `let` without a starting value is first assigned. */
export interface Slot {
  value?: Value;
  /** Such a `let` is 1 here once it has been assigned. */
  readonly assigned?: Variable;
}

/** The library's names come first among the strings, so a string becomes a style or a colour by a subtraction. */
const FIRST_STRINGS = ["", ...Object.values(CHOICES).flat()];
export const firstStringOf = (choice: Choice): number => FIRST_STRINGS.indexOf(CHOICES[choice][0]);

const MAX_WARNINGS = 50;

export class Compilation {
  readonly shapes = new Shapes();
  readonly versions: Version[] = [];
  readonly versionsOf = new Map<SourceFunction, Map<string, Version>>();
  readonly sharedSlots = new Map<Binding, Slot>();
  readonly carriedBy = new Map<SourceFunction, readonly Binding[]>();
  readonly strings = [...FIRST_STRINGS];
  readonly constants: number[] = [];
  readonly sites: Place[] = [];
  readonly warnings = new Set<string>();
  readonly logs: LogFormat[] = [];
  /** The errors from `Body.mistake`. */
  readonly mistakes = new Set<SourceError>();
  /** Whether it compiles scripts for an interpreted pattern. */
  lifting = false;
  /** Whether the code would fail on a string that the interpreter made. */
  needsKnownStrings = false;
  globals = 0;
  wiring: { readonly first: number; readonly params: Map<string, number> } | undefined;
  /** Counts the results and module-level variables whose shapes have been found. */
  discoveries = 0;
  /** How deep the compiler's own recursion is, in syntax nodes. */
  depth = 0;
  private readonly stringIds = new Map(FIRST_STRINGS.map((text, id) => [text, id]));
  private readonly siteIds = new Map<Js.Node, Site>();
  private readonly tables = new Map<string, ArrayRef>();
  private orderTable: ArrayRef | undefined;
  private readonly stringTables = new Map<string, [ArrayRef, (text: string, id: number) => number]>();
  private progressVariable: Variable | undefined;

  constructor(
    readonly names: Names,
    readonly definitions: Definitions,
    public workLeft: number,
  ) {}

  site(module: Module, node: Js.Node): Site {
    let site = this.siteIds.get(node);
    if (site === undefined) {
      site = this.sites.push(module.locate(node.start)) - 1;
      this.siteIds.set(node, site);
    }
    return site;
  }

  stringId(text: string): number {
    let id = this.stringIds.get(text);
    if (id === undefined) {
      id = this.strings.push(text) - 1;
      this.stringIds.set(text, id);
    }
    return id;
  }

  table(numbers: readonly number[]): ArrayRef {
    const key = keyOfNumbers(numbers);
    let region = this.tables.get(key);
    if (!region) {
      region = { storage: "constant", start: this.constants.length, length: numbers.length };
      for (const number of numbers) this.constants.push(number);
      this.tables.set(key, region);
    }
    return region;
  }

  /** Each string's place in sorted order, for `<`. It is empty until `finishTables`, when all strings are known. */
  get stringOrder(): ArrayRef {
    this.needsKnownStrings = true;
    this.orderTable ??= { storage: "constant", start: 0, length: 0 };
    return this.orderTable;
  }

  /** A number for each string. It too is empty until `finishTables`. `name` tells one such table from another. */
  byString(name: string, numberOf: (text: string, id: number) => number): ArrayRef {
    const [table] = this.stringTables.get(name) ?? [{ storage: "constant", start: 0, length: 0 }];
    this.stringTables.set(name, [table, numberOf]);
    return table;
  }

  /** Gives the program its wiring to the game, and returns the globals of its parameters. */
  wire(): Map<string, number> {
    this.wiring ??= { first: this.reserveGlobals(WIRE_CELLS), params: new Map() };
    return this.wiring.params;
  }

  paramGlobal(name: string): number {
    const params = this.wire();
    const first = params.get(name) ?? this.reserveGlobals(PARAM_CELLS);
    params.set(name, first);
    return first;
  }

  private reserveGlobals(count: number): number {
    this.globals += count;
    return this.globals - count;
  }

  /** The program so far, with no entries. */
  finish(): Program {
    this.finishTables();
    const { definitions, wiring, globals, constants, strings, sites, logs } = this;
    const functions = this.versions.flatMap((version) => version.compiled ?? []);
    const tables = { definitions, wiring, globals, constants, strings, sites, logs };
    return { ...tables, functions, entries: [], registers: 0, warnings: [...this.warnings] };
  }

  private finishTables(): void {
    for (const [table, numberOf] of this.stringTables.values())
      Object.assign(table, this.table(this.strings.map(numberOf)));
    if (!this.orderTable) return;
    const places = new Map(this.strings.toSorted().map((text, place) => [text, place]));
    Object.assign(this.orderTable, this.table(this.strings.map((text) => places.get(text) ?? 0)));
  }

  warn({ file, line, column }: Place, problem: string): void {
    if (this.warnings.size < MAX_WARNINGS) this.warnings.add(`${file}:${line}:${column}: ${problem}`);
  }

  /** Holds the `order` of the last module-level declaration that top-level code has run. */
  get progress(): Variable {
    this.progressVariable ??= changing("global", this.globals++);
    return this.progressVariable;
  }

  addVersion(version: Omit<Version, "index">): Version {
    const added = { ...version, index: this.versions.length };
    this.versions.push(added);
    return added;
  }

  /** Lowers a version, unless nothing has been found out since the last attempt. */
  attempt(version: Version): void {
    if (version.compiled || version.active || version.attemptedAt === this.discoveries) return;
    version.attemptedAt = this.discoveries;
    version.waitingError = undefined;
    version.active = true;
    version.lower(version);
    version.active = false;
  }
}
