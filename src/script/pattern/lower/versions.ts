/** Finds the compiled version of a function that a call or a script needs. */
import type { Place } from "../../../engine/errors.ts";
import type { Expression, Launch } from "../../ir.ts";
import type { Usage, Version } from "../compilation.ts";
import { MAX_VERSIONS } from "../limits.ts";
import { NUMBER, type Shape, type ShapeOf, type Value } from "../shapes.ts";
import type { Body } from "./body.ts";

/** How many of `given` arguments the function can see. */
export function argumentsTaken({ source }: ShapeOf<"function">, given: number): number {
  const { params } = source.node;
  return params.at(-1)?.type === "RestElement" ? given : Math.min(given, params.length);
}

export function versionFor(body: Body, callee: ShapeOf<"function">, args: readonly Shape[], usage: Usage): Version {
  const { compilation } = body;
  const known = compilation.versionsOf.get(callee.source) ?? new Map<string, Version>();
  compilation.versionsOf.set(callee.source, known);
  const key = [callee.id, usage.used, usage.optional, usage.delegated, usage.early, args.map((shape) => shape.id)].join(
    " ",
  );
  let version = known.get(key);
  if (!version) {
    if (known.size >= MAX_VERSIONS) {
      const problem = `this function is called with more than the limit of ${MAX_VERSIONS} different shapes.`;
      throw body.error(`${problem} Recursion must pass the same shapes each time, so grow no array or closure in it.`);
    }
    const lower = (added: Version) => body.lowerings.version(compilation, added);
    version = compilation.addVersion({ callee, args, usage, calledAt: body.place(), lower });
    known.set(key, version);
  }
  return version;
}

export function cellsOfAll(body: Body, values: readonly Value[]): Expression[] {
  body.checkCopy(values.reduce((size, value) => size + value.shape.size, 0));
  return values.flatMap((value) => body.cells(value));
}

/** A new task that runs `script`. With `offersIndex`, it gets its bullet's index if it has a parameter for it. */
export function launchOf(
  body: Body,
  script: Value,
  offersIndex: boolean,
  where?: Place,
): Launch & { indexed: boolean } {
  const { shape } = script;
  if (shape.kind !== "function") {
    const fix = "Give a generator function by name, or an arrow that calls one: () => name(1, 2).";
    throw body.wrongShape(script, "a script must be a function of the pattern", fix, where);
  }
  const indexed = offersIndex && argumentsTaken(shape, 1) === 1;
  const version = versionFor(body, shape, indexed ? [NUMBER] : [], { used: false, delegated: true, early: false });
  return { callee: version.index, args: cellsOfAll(body, [script]), indexed };
}
