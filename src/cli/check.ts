import type { Command } from "commander";
import { compileProgram, PATTERN_FILE, requireEntry } from "../script/compile.ts";
import { checkPatternMedia } from "../script/definitions.ts";
import { checkJson, isGameFile, JSON_FILE } from "./check-json.ts";
import { reportFault } from "./faults.ts";
import { type FoundFile, findFiles, readSource } from "./files.ts";

const HELP = `
A level is checked with the patterns that it names. In a folder, a module with no default export is a library, and
JSON that is neither a level nor a map is skipped.
Exits with 1 if any file is faulty. Faults that show only while running need "hailstorm stress".

Example:
  hailstorm check patterns/ boss.xml my-level.json`;

function checkPattern({ path, inFolder }: FoundFile): void {
  const program = compileProgram(path, readSource);
  if (!inFolder) requireEntry(path, program);
  for (const warning of program.warnings) console.error(warning);
  const faults = checkPatternMedia(program, readSource);
  for (const fault of faults.slice(0, -1)) reportFault(fault);
  if (faults.length > 0) throw faults.at(-1);
}

export function checkFile(file: FoundFile): void {
  if (!JSON_FILE.test(file.path)) checkPattern(file);
  else for (const path of checkJson(file.path)) checkPattern({ path, inFolder: false });
}

function check(paths: string[]): void {
  const wanted = new RegExp(`${PATTERN_FILE.source}|${JSON_FILE.source}`, "i");
  const files = findFiles(paths, wanted).filter((file) => !JSON_FILE.test(file.path) || isGameFile(file));
  if (files.length === 0) {
    throw new Error(`${paths[0]}: there is nothing to check here. Name a folder with patterns, levels or maps.`);
  }
  // A pattern's fault is met again in each level that names it.
  const reported = new Set<string>();
  let faulty = 0;
  for (const file of files) {
    try {
      checkFile(file);
    } catch (error) {
      if (!reported.has(String(error))) reportFault(error);
      reported.add(String(error));
      faulty++;
    }
  }
  console.log(`${files.length} checked, ${faulty} faulty`);
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("compile patterns, and validate levels and maps, without running them")
    .argument("<path...>", "files or folders")
    .addHelpText("after", HELP)
    .action(check);
}
