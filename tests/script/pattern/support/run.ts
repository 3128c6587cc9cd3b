import { readdirSync, readFileSync } from "node:fs";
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

export function scenarioOf(path, settings = {}) {
  const entry = path.replaceAll("\\", "/");
  return { entry, files: collectSources(entry, (file) => readFileSync(file, "utf8")), ...settings };
}

/** Runs a source, or files of which one is main.js, in a small arena. */
export function run(source, ticks = 1, settings = {}) {
  const files = typeof source === "string" ? { "main.js": source } : source;
  const simulation = createSimulation(arena, { files, entry: "main.js", capacity: 4096, ...settings });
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
