import type { Command } from "commander";
import { compileProgram, PATTERN_FILE, requireEntry } from "../script/compile.ts";
import { reportFault } from "./faults.ts";
import { type FoundFile, findFiles, readSource } from "./files.ts";

const HELP = `
In a folder, a module with no default export is a library, and no error.
Exits with 1 if any file is faulty. Faults that show only while running need "hailstorm stress".

Example:
  hailstorm check patterns/ boss.xml`;

function checkPattern({ path, inFolder }: FoundFile): void {
  const program = compileProgram(path, readSource);
  if (!inFolder) requireEntry(path, program);
  for (const warning of program.warnings) console.error(warning);
}

function check(paths: string[]): void {
  const files = findFiles(paths, PATTERN_FILE);
  if (files.length === 0) throw new Error(`${paths[0]}: there is nothing to check here. Name a folder with patterns.`);
  let faulty = 0;
  for (const file of files) {
    try {
      checkPattern(file);
    } catch (error) {
      reportFault(error);
      faulty++;
    }
  }
  console.log(`${files.length} checked, ${faulty} faulty`);
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("compile patterns without running them")
    .argument("<path...>", "files or folders")
    .addHelpText("after", HELP)
    .action(check);
}
