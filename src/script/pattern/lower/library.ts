/** Calls of the functions of `hailstorm/pattern`. */
import type { Place } from "../../../engine/errors.ts";
import type { PropertyName, ShotFieldName } from "../../../engine/properties.ts";
import type { Expression, Shoot, Statement } from "../../ir.ts";
import { binary, changing, constant, context, math, numberIn, ONE, select, ZERO } from "../code.ts";
import { explainKey, type ObjectRole } from "../fields.ts";
import { LIBRARY_HELP, type LibraryName } from "../library-help.ts";
import { HANDLE, NUMBER, type Shape, STRING, UNDEFINED, type Value } from "../shapes.ts";
import { codeOf, NOTHING, number, scalar } from "../values.ts";
import { fieldsOf } from "./aggregates.ts";
import type { Body } from "./body.ts";
import { toEngine } from "./handles.ts";
import { callMath, drawRandom } from "./math-calls.ts";
import { HOW_TO_FILL } from "./members.ts";
import { noteColor, plainString, textOf } from "./names.ts";
import { launchOf } from "./versions.ts";

/** One call's arguments, with errors that show how the function is called. */
class Call {
  constructor(
    readonly body: Body,
    readonly name: LibraryName,
    private readonly args: readonly Value[],
    readonly used: boolean,
  ) {}

  private get usage(): string {
    return `Write ${LIBRARY_HELP[this.name].signature.replace(/: \w+$/, "")}.`;
  }

  atMost(count: number): void {
    if (this.args.length > count) throw this.body.error(`${this.name} has too many arguments. ${this.usage}`);
  }

  at(position: number): Value {
    return this.args.at(position) ?? NOTHING;
  }

  has(position: number): boolean {
    return this.at(position).shape !== UNDEFINED;
  }

  scalar(position: number, shape: Shape, what: string): Expression {
    const value = this.at(position);
    if (value.shape === shape) return codeOf(value);
    throw this.body.wrongShape(value, `${this.name}'s ${what} must be a ${shape.kind}`, this.usage);
  }

  /** The fields of an object argument, each with its place. */
  fields(position: number, role: ObjectRole): [string, Value, Place | undefined][] {
    const value = this.at(position);
    if (value.shape.kind !== "object" && (role === "tween" || this.has(position))) {
      throw this.body.wrongShape(value, `${this.name} needs an object of fields`, this.usage);
    }
    return fieldsOf(this.body, value).map(([key, field]) => {
      const [place, problem] = [value.origins?.get(key)?.place, explainKey(role, key)];
      if (problem) throw this.body.mistake(problem, place);
      return [key, field, place];
    });
  }
}

/** The shot fields that take `undefined` to mean their default. */
const OPTIONAL_FIELDS = new Set(["offset", "delay", "warn", "life", "bounces", "trail", "script"]);
const LASER_DEFAULTS = { length: constant(800), speed: ZERO, warn: constant(30) };

/** A shot's script, where undefined and null mean none. */
function scriptOf(body: Body, value: Value, place: Place | undefined): Shoot["script"] {
  if (value.shape === UNDEFINED) return undefined;
  if (value.shape !== HANDLE) return launchOf(body, value, true, place);
  body.when(codeOf(value), () => body.fail("a script must be a function, but this is a handle. Give a function*."));
  return undefined;
}

function shoot(call: Call, position: number, spread: Pick<Shoot, "count" | "arc"> = {}): Value {
  const { body } = call;
  call.atMost(position + 1);
  const fields: Shoot["fields"] = call.name === "laser" ? { ...LASER_DEFAULTS } : {};
  let script: Shoot["script"];
  for (const [key, value, place] of call.fields(position, "shot")) {
    const name = key as ShotFieldName | "script";
    const optional = OPTIONAL_FIELDS.has(name) || (name === "angle" && spread.count);
    if (name === "script") script = scriptOf(body, value, place);
    else if (value.shape === UNDEFINED && optional) delete fields[name];
    else fields[name] = toEngine(body, name, value, place);
  }
  const result = call.used && !spread.count ? body.local() : undefined;
  body.emit({ kind: "shoot", fields, ...spread, script, result, site: body.site() });
  return result ? scalar(HANDLE, result) : NOTHING;
}

function tween(call: Call): Value {
  const { body } = call;
  call.atMost(4);
  const site = body.site();
  const handle = body.pinCode(call.scalar(0, HANDLE, "first argument"));
  // All are evaluated first, since a tween of 0 ticks writes at once.
  const targets = call
    .fields(1, "tween")
    .map(([key, value, place]) => [key as PropertyName, body.pinCode(toEngine(body, key, value, place))] as const);
  const given = call.scalar(2, NUMBER, "ticks");
  const known = numberIn(given);
  const ticks =
    known !== undefined && Number.isFinite(Math.fround(known))
      ? constant(Math.max(0, Math.floor(known)))
      : body.pinCode({ kind: "count", value: given, what: "ticks", site });
  const ease = call.has(3) ? toEngine(body, "ease", call.at(3)) : ZERO;
  for (const [property, to] of targets) body.emit({ kind: "tween", handle, property, to, ticks, ease, site });
  return number(ticks);
}

function aim(call: Call): Value {
  call.atMost(2);
  const from = call.has(0) ? call.scalar(0, HANDLE, "from") : context("self");
  const to = call.has(1) ? call.scalar(1, HANDLE, "to") : context("player");
  return number({ kind: "aim", from, to, site: call.body.site() });
}

function random(call: Call): Value {
  call.atMost(2);
  const min = call.body.pinCode(call.scalar(0, NUMBER, "min"));
  const range = binary("-", call.scalar(1, NUMBER, "max"), min);
  return number(binary("+", min, binary("*", range, drawRandom(call.body))));
}

/** `rgb` or `hsl`. The last of `parts` may have defaults. */
function color(call: Call, parts: readonly string[], defaults: readonly (Expression | undefined)[] = []): Value {
  const { body, name } = call;
  call.atMost(parts.length);
  const args = parts.map((part, at) => (call.has(at) ? undefined : defaults[at]) ?? call.scalar(at, NUMBER, part));
  const result = body.pinCode(math(`${name}Color`, ...args));
  body.when(binary("!==", result, result), () => body.fail(`${name} was given NaN or an endless hue. Give numbers.`));
  noteColor(result);
  return scalar(STRING, result);
}

function param(call: Call): Value {
  const { body } = call;
  call.atMost(3);
  const name = textOf(body, call.scalar(0, STRING, "name"));
  if (name === undefined) throw body.error('a parameter\'s name must be written out. Write param("speed", 2).');
  const fallback = body.pinCode(call.scalar(1, NUMBER, "fallback"));
  body.discard(call.at(2));
  const given = body.compilation.paramGlobal(name);
  return number(select(changing("global", given), changing("global", given + 1), fallback));
}

function signal(call: Call): Value {
  const { body } = call;
  call.atMost(2);
  const name = plainString(body, "signal's name", call.scalar(0, STRING, "name"));
  body.compilation.wire();
  if (name.kind !== "constant") body.compilation.needsKnownStrings = true;
  body.emit({ kind: "signal", name, value: call.has(1) ? call.scalar(1, NUMBER, "value") : ZERO, site: body.site() });
  return NOTHING;
}

/** `readDefinitions` has done the rest. */
const define = (call: Call): Value => call.at(0);

/** A function of one argument that is one statement. */
const statement =
  (lower: (call: Call, body: Body) => Statement) =>
  (call: Call): Value => {
    call.atMost(1);
    call.body.emit(lower(call, call.body));
    return NOTHING;
  };

const FUNCTIONS: Partial<Record<string, (call: Call) => Value>> = {
  fire: (call) => shoot(call, 0),
  laser: (call) => shoot(call, 0),
  ring: (call) => shoot(call, 1, { count: call.scalar(0, NUMBER, "n") }),
  fan: (call) => shoot(call, 2, { count: call.scalar(0, NUMBER, "n"), arc: call.scalar(1, NUMBER, "arc") }),
  tween,
  aim,
  random,
  param,
  signal,
  defineStyle: define,
  defineSound: define,
  rgb: (call) => color(call, ["r", "g", "b"]),
  hsl: (call) => color(call, ["hue", "s", "l"], [undefined, ONE, constant(0.5)]),
  fork: statement((call, body) => {
    const { callee, args } = launchOf(body, call.at(0), false);
    return { kind: "fork", callee, args, site: body.site() };
  }),
  cancel: statement((call, body) => {
    return { kind: "cancel", tag: call.has(0) ? toEngine(body, "tag", call.at(0)) : undefined, site: body.site() };
  }),
  sound: statement((call, body) => ({ kind: "sound", sound: toEngine(body, "sound", call.at(0)) })),
  bullets: ({ body }) => {
    throw body.error("bullets() is only for a loop. Write for (const bullet of bullets()) { … }.");
  },
};

export function callBuiltin(body: Body, name: string, args: readonly Value[], used: boolean): Value {
  if (name.startsWith("Math.")) return callMath(body, name.slice("Math.".length), name, args);
  if (name === "sin" || name === "cos" || name === "atan2") return callMath(body, `${name}Degrees`, name, args);
  const lower = FUNCTIONS[name];
  if (lower) return lower(new Call(body, name as LibraryName, args, used));
  throw body.error(
    name === "Array" ? `this array is never filled. ${HOW_TO_FILL}` : "Math is no function. Call Math.abs or another.",
  );
}

type Query = Pick<Extract<Statement, { kind: "eachBullet" }>, "tag" | "near">;

/** The filters of `bullets(…)`. */
export function queryOf(body: Body, args: readonly Value[]): Query {
  const call = new Call(body, "bullets", args, true);
  call.atMost(1);
  const given = new Map<string, Expression>();
  for (const [key, value, place] of call.fields(0, "query")) {
    if (value.shape === UNDEFINED) continue;
    const code = key === "near" ? body.expect(value, HANDLE, key, place) : toEngine(body, key, value, place);
    given.set(key, body.pinCode(code));
  }
  const [handle, within] = [given.get("near"), given.get("within")];
  if (!handle !== !within) throw body.error("near and within go together. Write bullets({ near: self, within: 50 }).");
  return { tag: given.get("tag"), near: handle && within && { handle, within } };
}
