import { statSync } from "node:fs";
import type { Command } from "commander";
import { FILE_FORMATS } from "../games/rules.ts";
import { SERVED_FILES_PATH } from "../runtime/served-files.ts";
import { PATTERN_FILE } from "../script/compile.ts";
import { faultsOf } from "./check.ts";
import { formatOf, isGameFile, JSON_FILE } from "./check-json.ts";
import { reportFault } from "./faults.ts";
import { findFiles, portable, readSource } from "./files.ts";
import { type AppOptions, addAppOptions, openApp } from "./open-app.ts";
import { readServedFiles } from "./served-files.ts";
import { jsonRoute } from "./server.ts";

const HELP = `
Reloading the page reads the file again. The server listens on 127.0.0.1 only, and hands out nothing but the app,
that file and the files it names.

Examples:
  hailstorm play
  hailstorm play spiral.xml
  hailstorm play my-level.json --port 8080 --no-open`;

const NOUNS = FILE_FORMATS.map(({ noun }) => noun).join(" or ");
const KINDS = `a pattern (.xml, .js or .ts), or a ${NOUNS} (.json)`;

function leadsFolder(path: string): boolean {
  const text = readSource(path) ?? "";
  return formatOf(text).leadsFolder?.(text) ?? false;
}

/** A folder stands for the campaign in it, or else its first level or map. */
function findGameFile(folder: string): string {
  const paths = findFiles([folder], JSON_FILE)
    .filter(isGameFile)
    .map(({ path }) => path);
  const found = paths.find(leadsFolder) ?? paths.at(0);
  if (found === undefined) throw new Error(`${folder}: there is no ${NOUNS} in this folder. Name ${KINDS}.`);
  return found;
}

function routeFor(path: string): string {
  const text = readSource(path);
  if (text === undefined) throw new Error(`${path}:1:1: there is no such file. Check the path.`);
  if (PATTERN_FILE.test(path)) return "#/arena/file";
  if (!JSON_FILE.test(path)) throw new Error(`${path}:1:1: this kind of file cannot be played. Name ${KINDS}.`);
  return formatOf(text).servedAt;
}

async function play(given: string | undefined, options: AppOptions): Promise<void> {
  if (given === undefined) return openApp("#/", options);
  const path = statSync(given, { throwIfNoEntry: false })?.isDirectory() ? findGameFile(given) : portable(given);
  await openApp(routeFor(path), options, { [SERVED_FILES_PATH]: jsonRoute(() => readServedFiles(path)) });
  // The file is served all the same, so that its author can fix it and reload.
  for (const fault of faultsOf({ path, inFolder: false })) reportFault(fault);
}

export function addPlay(program: Command): void {
  const command = program
    .command("play")
    .description("play the games, or a file of your own, in a browser")
    .argument("[path]", `${KINDS}, or its folder`);
  addAppOptions(command).addHelpText("after", HELP).action(play);
}
