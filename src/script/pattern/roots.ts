/** Drives the lowering: from functions that are not in the source to every version that they need. */
import type * as Js from "acorn";
import type { Compilation, Version } from "./compilation.ts";
import type { Body } from "./lower/body.ts";
import { lowerWith } from "./lower/functions.ts";
import { NUMBER, UNDEFINED } from "./shapes.ts";
import type { Module } from "./source/model.ts";

export const FILE_START: Js.Node = { type: "Program", start: 0, end: 0 };

/** Adds a function that is not in the source. */
export function addRoot(
  compilation: Compilation,
  main: Module,
  node: Js.Node,
  early: boolean,
  lower: (body: Body) => void,
) {
  const lowerBody = (body: Body) => {
    lower(body);
    return 0;
  };
  return compilation.addVersion({
    args: [],
    usage: { used: false, delegated: false, early },
    lower: (version) => lowerWith(compilation, version, main, node, lowerBody),
  });
}

/** Recursion that never returns leaves a result's shape open. Any will do, so this guesses the likeliest. */
function guessResult(compilation: Compilation, stuck: readonly Version[]): void {
  const open = stuck.filter((version) => version.usage.used && !version.result);
  const undeclared = open.find((version) => version.usage.early && version.waitingError);
  const version = undeclared ? undefined : open.findLast(({ waitingError }) => !waitingError);
  if (!version) throw (undeclared ?? stuck.find(({ waitingError }) => waitingError))?.waitingError;
  const code = version.callee?.source.node.body;
  const endsInReturn = code?.type !== "BlockStatement" || code.body.at(-1)?.type === "ReturnStatement";
  version.result = endsInReturn ? NUMBER : UNDEFINED;
  compilation.discoveries++;
}

/** Lowers every version. One that needed a shape that was not known yet is tried again once more is. */
export function lowerAll(compilation: Compilation, isLibrary: boolean): void {
  for (;;) {
    const before = compilation.discoveries;
    for (const version of compilation.versions) compilation.attempt(version);
    const count = compilation.versions.length;
    // Callees come after their callers, so going backwards settles a long chain in one pass.
    for (const version of compilation.versions.toReversed()) compilation.attempt(version);
    const stuck = compilation.versions.filter((version) => !version.compiled);
    if (stuck.length === 0) return;
    if (compilation.discoveries !== before || compilation.versions.length !== count) continue;
    // A library's variable may get its first value only through a function that its importer calls.
    if (isLibrary && !stuck.some((version) => version.usage.early)) return;
    guessResult(compilation, stuck);
  }
}
