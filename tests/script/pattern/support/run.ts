import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { arena } from "../../../../src/arena/arena.ts";
import { SourceError } from "../../../../src/engine/errors.ts";
import { createSimulation } from "../../../../src/engine/simulation.ts";
import { collectSources } from "../../../../src/script/compile.ts";
import { LIBRARY_HELP } from "../../../../src/script/pattern/library-help.ts";

export const ROOT = join(import.meta.dirname, "../../../..");
export const PATTERNS = join(ROOT, "assets/patterns");

/** One line that imports the whole library. */
export const IMPORTS = `import { ${Object.keys(LIBRARY_HELP).join(", ")} } from "hailstorm/pattern";`;

/** A pattern whose script is `body`. Everything is on line 1, unless `body` or `top` has line breaks. */
export const script = (body, top = "") => `${IMPORTS} ${top} export default function* () { ${body} }`;

export const filesIn = (folder, ending = /\.js$/) =>
  readdirSync(folder)
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name));

/** The same pattern, with its top-level code outside the compiled subset. Its bullets' scripts can still be lifted. */
export const withEmitterInterpreted = (source) => `${source}\nclass Unused {}`;

/** The same pattern, with every generator outside the compiled subset too. */
export const whollyInterpreted = (source) =>
  withEmitterInterpreted(source.replace(/^(.*?function\s*\*.*?\)\s*\{)/gm, "$1 new Object();"));

const readOrNothing = (file) => (existsSync(file) && statSync(file).isFile() ? readFileSync(file, "utf8") : undefined);

export function scenarioOf(path, settings = {}) {
  const entry = path.replaceAll("\\", "/");
  return { entry, files: collectSources(entry, readOrNothing), ...settings };
}

/** Runs a source, or files of which one is main.js, in a small arena. */
export function run(source, ticks = 1, settings = {}, options = {}) {
  const files = typeof source === "string" ? { "main.js": source } : source;
  const simulation = createSimulation(arena, { files, entry: "main.js", capacity: 4096, ...settings }, options);
  for (let tick = 0; tick < ticks; tick++) simulation.step();
  return simulation;
}

export { positions } from "../../../support/arena.ts";

/** The located error that `action` throws. Anything else that it throws is a crash, and passes through. */
export function faultOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof SourceError) return error;
    throw error;
  }
  return undefined;
}
