/**
 * What both front ends lower to. Every value is a float64: a boolean is 0 or 1, a string an index into `strings`,
 * a handle a number, and null 0. Aggregates are spread over several locals. Nothing here is ever written into
 * generated code except numbers.
 */
import type { Place } from "../engine/errors.ts";
import type { PropertyName, ShotFieldName } from "../engine/properties.ts";
import type { Definitions } from "./definitions.ts";
import type { GuestCode, LogFormat } from "./guest-code.ts";

/** An index into `Program.sites`. Errors and profiles name it. */
export type Site = number;

/**
 * A local belongs to one call, and starts as 0 unless it is a parameter. A global belongs to one run of the pattern,
 * and a register to one task; both start as 0.
 */
export interface Variable {
  readonly kind: "local" | "global" | "register";
  readonly index: number;
}

/** `length` numbers that can be indexed at run time. */
export interface ArrayRef {
  /** `frame`: the function's `arrayCells`, not zeroed. `global`: the globals. `constant`: `Program.constants`. */
  readonly storage: "frame" | "global" | "constant";
  readonly start: number;
  readonly length: number;
}

/**
 * The cell at `start + index × stride + offset`. An `index` that is not a whole number in [0, length / stride) is an
 * error at `site`. `stride` defaults to 1 and `offset` to 0.
 */
export interface Element {
  readonly kind: "element";
  readonly array: ArrayRef;
  readonly index: Expression;
  readonly stride?: number;
  readonly offset?: number;
  readonly site: Site;
}

/** As in JavaScript, except that comparisons and `!` give 0 or 1, and `**` is the deterministic `pow`. */
export type UnaryOperator = "-" | "~" | "!";
export type BinaryOperator =
  | ("+" | "-" | "*" | "/" | "%" | "**")
  | ("&" | "|" | "^" | "<<" | ">>" | ">>>")
  | ("<" | "<=" | ">" | ">=" | "===" | "!==");

/** Expressions run left to right. Only `random` has an effect, though others can fail. 0 and NaN are false. */
export type Expression =
  | { readonly kind: "constant"; readonly value: number }
  | Variable
  | Element
  | { readonly kind: "unary"; readonly operator: UnaryOperator; readonly operand: Expression }
  | {
      readonly kind: "binary";
      readonly operator: BinaryOperator;
      readonly left: Expression;
      readonly right: Expression;
    }
  /** Evaluates only the chosen side. */
  | { readonly kind: "select"; readonly test: Expression; readonly yes: Expression; readonly no: Expression }
  /** A key of `SCRIPT_MATH` (script-math.ts). `min`, `max` and `hypot` take exactly two arguments, and colours three. */
  | { readonly kind: "math"; readonly name: string; readonly args: readonly Expression[] }
  /** `tick` counts from the start of the run. `random` draws from [0, 1). */
  | { readonly kind: "context"; readonly name: "self" | "player" | "rank" | "tick" | "random" | "width" | "height" }
  /** Wherever a handle is used, null is an error at the site. Reads are fastest when `handle` is `self` itself. */
  | {
      readonly kind: "read";
      readonly handle: Expression;
      readonly property: PropertyName | "alive";
      readonly site: Site;
    }
  /** The library's `aim(from, to)`. */
  | { readonly kind: "aim"; readonly from: Expression; readonly to: Expression; readonly site: Site }
  /** Rounds down, to 0 at least. A value that is not finite is an error about `what`, such as "ticks". */
  | { readonly kind: "count"; readonly value: Expression; readonly what: string; readonly site: Site };

/** A new task: a call of `Program.functions[callee]`, whose arguments are evaluated now. */
export interface Launch {
  readonly callee: number;
  readonly args: readonly Expression[];
}

/**
 * Fires in the library's way, which includes checking that every number is finite and rounding counts. Fields are
 * evaluated once, in no set order. A shot with `length` is a laser; the front end supplies `laser()`'s defaults.
 */
export interface Shoot {
  readonly kind: "shoot";
  readonly fields: Partial<Record<ShotFieldName, Expression>>;
  /** With `count` it is a ring, and with `arc` too it is a fan. */
  readonly count?: Expression;
  readonly arc?: Expression;
  /** With `indexed`, the bullet's index in its ring or fan is one more argument, after the others. */
  readonly script?: Launch & { readonly indexed: boolean };
  /** Receives a single shot's handle. Leave it out when unused: handles are made on demand. */
  readonly result?: Variable;
  readonly site: Site;
}

/** Labels are numbers, unique within their function. */
export type Statement =
  /** For an element, the index is evaluated before the value. */
  | { readonly kind: "set"; readonly target: Variable | Element; readonly value: Expression }
  | { readonly kind: "if"; readonly test: Expression; readonly yes: Block; readonly no: Block }
  /** `break` leaves the block or loop with that label; `continue` starts a loop's body again. */
  | { readonly kind: "block"; readonly label: number; readonly body: Block }
  /** Repeats until a `break`. Each turn costs a step, unless the loop is `paid` for by a `spend` in its body. */
  | { readonly kind: "loop"; readonly label: number; readonly body: Block; readonly site: Site; readonly paid?: true }
  /** Only a flattened script has these: the steps of a turn or a call, with how deep in loops and calls it was. */
  | {
      readonly kind: "spend";
      readonly steps: number;
      readonly nesting: number;
      readonly depth: Expression;
      readonly site: Site;
    }
  | { readonly kind: "break" | "continue"; readonly label: number }
  /**
   * The callee may wait: code generation works out which functions can. Depth is limited to 64. A `tail` call replaces
   * this one, whose caller gets the callee's results; it adds no depth unless nothing has waited since the last one.
   */
  | (Launch & {
      readonly kind: "call";
      readonly results: readonly Variable[];
      readonly site: Site;
      readonly tail?: boolean;
      /** The front end's own helper call, which adds no depth. It must not lead to recursion by itself. */
      readonly shallow?: boolean;
      /** In a flattened script, the depth of the function that made this call. */
      readonly depth?: Expression;
    })
  | { readonly kind: "return"; readonly values: readonly Expression[] }
  /** `yield ticks`: checked, rounded down, and no wait at all below 1. */
  | { readonly kind: "wait"; readonly ticks: Expression; readonly site: Site }
  /** Stops the run. In the message, `{0}` stands for the first value, shown as a number or as one of `strings`. */
  | {
      readonly kind: "fail";
      readonly message: string;
      readonly values: readonly { readonly show: "number" | "string"; readonly value: Expression }[];
      readonly site: Site;
    }
  | Shoot
  | (Launch & { readonly kind: "fork"; readonly site: Site })
  | {
      readonly kind: "write";
      readonly handle: Expression;
      readonly property: PropertyName;
      readonly value: Expression;
      readonly site: Site;
    }
  /** One property of the library's `tween`. `ease` indexes `EASES`. */
  | {
      readonly kind: "tween";
      readonly handle: Expression;
      readonly property: PropertyName;
      readonly to: Expression;
      readonly ticks: Expression;
      readonly ease: Expression;
      readonly site: Site;
    }
  /**
   * BulletML's change of `self`: a linear tween that began at the run's tick `since`, and never acts before the next
   * tick. One on a `lane` above 0 runs beside those of other lanes, and acts only at that lane's `applyChanges`.
   */
  | {
      readonly kind: "change";
      readonly property: PropertyName;
      readonly to: Expression;
      readonly since: Expression;
      readonly ticks: Expression;
      readonly lane: Expression;
      readonly site: Site;
    }
  /** Sets `pending` to how many of the lane's changes are still running afterwards. */
  | { readonly kind: "applyChanges"; readonly lane: Expression; readonly pending: Variable }
  | { readonly kind: "vanish"; readonly handle: Expression; readonly site: Site }
  /** The library's `for (variable of bullets(…))`: a loop, whose body must never wait. */
  | {
      readonly kind: "eachBullet";
      readonly label: number;
      readonly variable: Variable;
      readonly tag?: Expression;
      readonly near?: { readonly handle: Expression; readonly within: Expression };
      readonly body: Block;
      readonly site: Site;
      readonly paid?: true;
    }
  | { readonly kind: "cancel"; readonly tag?: Expression; readonly site: Site }
  /** A call of the program's `Host`, which may do anything that a script can. It is never reordered. */
  | {
      readonly kind: "host";
      readonly call: number;
      readonly args: readonly Expression[];
      readonly result?: Variable;
      readonly site: Site;
    }
  /** `name` is a string. Signals are heard in the order they were raised. It needs `Program.wiring`. */
  | { readonly kind: "signal"; readonly name: Expression; readonly value: Expression; readonly site: Site }
  /** `sound` is a kind of event: an index into `SOUNDS`, or that of an own sound. */
  | { readonly kind: "sound"; readonly sound: Expression };

/** What a `host` statement calls: the interpreter, or the console. */
export type Host = (call: number, args: readonly number[]) => number;

export type Block = readonly Statement[];

export interface IrFunction {
  /** The first locals. */
  readonly parameters: number;
  readonly locals: number;
  /** The size of `frame` storage. */
  readonly arrayCells: number;
  /** Running off the end returns nothing. */
  readonly body: Block;
  readonly site: Site;
}

/** The globals through which a game and a run talk. Scripts never write them: the game does, between scripts' turns. */
export interface ProgramWiring {
  /** The first of those that `Wiring` keeps its record in. */
  readonly first: number;
  /** For each parameter, the global that is 1 once it has been given. The next holds its value. */
  readonly params: ReadonlyMap<string, number>;
  /** The first of those kept for parameters whose names are computed. */
  readonly openFrom?: number;
}

export interface Program {
  readonly definitions?: Definitions;
  /** Set if it reads a parameter or raises a signal. */
  readonly wiring?: ProgramWiring;
  readonly functions: readonly IrFunction[];
  /** Top-level code: a function that never waits, called when a run starts, after `entries` are queued. */
  readonly setup?: number;
  /** The emitter's tasks, in order. They take no arguments. A library has none. */
  readonly entries: readonly number[];
  /** Set if the pattern is interpreted. */
  readonly guest?: GuestCode;
  readonly logs?: readonly LogFormat[];
  /** More functions that can start a task, which the `Host` launches. */
  readonly launchable?: readonly number[];
  /** Whether a body's other tasks still run in the tick that one of them makes it vanish, as BulletML's do. */
  readonly tasksOutlastVanish?: boolean;
  readonly globals: number;
  readonly registers: number;
  readonly constants: readonly number[];
  /** At most 65,536, and the first is "". A bullet's `tag` is an index into them. */
  readonly strings: readonly string[];
  readonly sites: readonly Place[];
  /** Each is `file:line:column: …`. */
  readonly warnings: readonly string[];
}
