/**
 * The JavaScript front end. `source/` parses the files and resolves their names; `lower/` then compiles each function
 * once for every shape that it is called with, starting from the top-level code and the default export. If any of that
 * is outside the compiled subset, `interpreted/` prepares the pattern for the interpreter instead.
 */
import { SourceError } from "../../engine/errors.ts";
import { ArtNumbers } from "../definitions.ts";
import type { Program } from "../ir.ts";
import type { ReadSource } from "../sources.ts";
import { Compilation, type Version } from "./compilation.ts";
import { readDefinitions } from "./definitions.ts";
import { interpretedProgram } from "./interpreted/program.ts";
import { BASE_WORK } from "./limits.ts";
import type { Body } from "./lower/body.ts";
import { readBinding } from "./lower/variables.ts";
import { launchOf } from "./lower/versions.ts";
import { findMistakes } from "./mistakes.ts";
import { addRoot, FILE_START, lowerAll } from "./roots.ts";
import { Findings } from "./source/findings.ts";
import { functionNamed, type Module } from "./source/model.ts";
import { loadSources } from "./source/modules.ts";
import { resolveNames } from "./source/resolve.ts";

function lowerTopLevel(body: Body, modules: readonly Module[]): void {
  const refusal = body.compilation.names.uncompiled.get(undefined);
  if (refusal) throw refusal;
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

function compileWhole(compilation: Compilation, modules: readonly Module[]): Program {
  const main = modules[modules.length - 1];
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
  const program = compilation.finish();
  if (!script) return { ...program, functions: [] };
  return { ...program, entries, setup: setup.compiled?.body.length ? setup.index : undefined };
}

function compile(path: string, read: ReadSource, numbers: ArtNumbers): Program {
  const findings = new Findings();
  const { modules, characters } = loadSources(path, read, findings);
  const definitions = readDefinitions(modules, numbers, findings);
  const names = resolveNames(modules, findings);
  findMistakes(modules, names, definitions, findings);
  if (!findings.areAllPardonable) findings.throwAny();

  const begin = () => new Compilation(names, definitions, BASE_WORK + characters);
  const whole = begin();
  let program: Program;
  try {
    program = compileWhole(whole, modules);
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    findings.throwAny();
    if (whole.mistakes.has(error)) throw error;
    const isLibrary = !modules.at(-1)?.exports.has("default");
    program = isLibrary ? begin().finish() : interpretedProgram(modules, begin, error);
  }
  return { ...program, warnings: [...findings.pardon(), ...program.warnings] };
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
