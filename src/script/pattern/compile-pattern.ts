/**
 * The JavaScript front end. `source/` parses the files and resolves their names; `lower/` then compiles each function
 * once for every shape that it is called with, starting from the top-level code and the default export.
 */
import type * as Js from "acorn";
import { SourceError } from "../../engine/errors.ts";
import { ArtNumbers } from "../definitions.ts";
import type { Program } from "../ir.ts";
import type { ReadSource } from "../sources.ts";
import { Compilation, type Version } from "./compilation.ts";
import { readDefinitions } from "./definitions.ts";
import { BASE_WORK } from "./limits.ts";
import type { Body } from "./lower/body.ts";
import { lowerWith } from "./lower/functions.ts";
import { readBinding } from "./lower/variables.ts";
import { launchOf } from "./lower/versions.ts";
import { NUMBER, UNDEFINED } from "./shapes.ts";
import { functionNamed, type Module } from "./source/model.ts";
import { loadSources } from "./source/modules.ts";
import { resolveNames } from "./source/resolve.ts";

const FILE_START: Js.Node = { type: "Program", start: 0, end: 0 };

/** Adds a function that is not in the source. */
function addRoot(compilation: Compilation, main: Module, node: Js.Node, early: boolean, lower: (body: Body) => void) {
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

function lowerTopLevel(body: Body, modules: readonly Module[]): void {
  for (const module of modules) {
    body.module = module;
    for (const statement of module.statements) body.statement(statement);
  }
}

/** A library has no caller to give shapes, but its generators with no parameters can be compiled as they are. */
function lowerLibraryScripts(body: Body): void {
  for (const binding of body.module.exports.values()) {
    const node = functionNamed(binding);
    if (node?.generator && node.params.length === 0) launchOf(body, readBinding(body, binding), false);
  }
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
function lowerAll(compilation: Compilation, isLibrary: boolean): void {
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

function compile(path: string, read: ReadSource, numbers: ArtNumbers): Program {
  const { modules, characters } = loadSources(path, read);
  const main = modules[modules.length - 1];
  const definitions = readDefinitions(modules, numbers);
  const compilation = new Compilation(resolveNames(modules, definitions), definitions, BASE_WORK + characters);
  const setup = addRoot(compilation, main, FILE_START, true, (body) => lowerTopLevel(body, modules));

  const script = main.exports.get("default");
  const exported = main.statements.find(({ type }) => type === "ExportDefaultDeclaration") ?? FILE_START;
  const entries: number[] = [];
  const start: Version = addRoot(compilation, main, exported, false, (body) => {
    if (!script) return lowerLibraryScripts(body);
    const { callee, args } = launchOf(body, readBinding(body, script), false);
    entries[0] = args.length === 0 ? callee : start.index;
    body.emit({ kind: "call", callee, args, results: [], site: body.site(), tail: true, shallow: true });
  });
  lowerAll(compilation, !script);
  compilation.finishTables();

  const { versions, globals, constants, strings, sites } = compilation;
  return {
    functions: script ? versions.flatMap((version) => version.compiled ?? []) : [],
    setup: script && setup.compiled?.body.length ? setup.index : undefined,
    entries,
    definitions,
    wiring: compilation.wiring,
    globals,
    registers: 0,
    constants,
    strings,
    sites,
    warnings: [...compilation.warnings],
  };
}

/** A module with no default export is a library: it is checked, and gives a program with no entries. */
export function compilePattern(path: string, read: ReadSource, numbers = new ArtNumbers()): Program {
  try {
    return compile(path, read, numbers);
  } catch (error) {
    // The limits on nesting fit an ordinary stack, but a host may have a smaller one.
    if (!(error instanceof Error && /call stack|too much recursion/i.test(error.message))) throw error;
    const problem = "this pattern is nested too deep for the stack's limit here. Split its longest chain or function.";
    throw new SourceError({ file: path, line: 1, column: 1 }, problem);
  }
}
