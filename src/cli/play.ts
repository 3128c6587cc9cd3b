import { statSync } from "node:fs";
import type { Command } from "commander";
import { looksLikeLevel } from "../games/danmaku/level/collect.ts";
import { SERVED_FILES_PATH } from "../runtime/served-files.ts";
import { PATTERN_FILE } from "../script/compile.ts";
import { readSource } from "./files.ts";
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

function routeFor(path: string): string {
  const kinds = "a pattern (.xml or .js), a level or a map (.json)";
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${path}: this is a folder. Name ${kinds}.`);
  const text = readSource(path);
  if (text === undefined) throw new Error(`${path}:1:1: there is no such file. Check the path.`);
  if (PATTERN_FILE.test(path)) return "#/arena/file";
  if (/\.jsonc?$/i.test(path)) return looksLikeLevel(text) ? "#/play/file" : "#/defence/file";
  throw new Error(`${path}:1:1: this kind of file cannot be played. Name ${kinds}.`);
}

async function play(path: string | undefined, options: AppOptions): Promise<void> {
  if (path === undefined) return openApp("#/", options);
  // A faulty file is served all the same: the page shows the fault, and its author can fix it and reload.
  await openApp(routeFor(path), options, { [SERVED_FILES_PATH]: jsonRoute(() => readServedFiles(path)) });
}

export function addPlay(program: Command): void {
  const command = program
    .command("play")
    .description("play the games, or a file of your own, in a browser")
    .argument("[path]", "a pattern (.xml or .js), a shooter level or a tower-defence map (.json)");
  addAppOptions(command).addHelpText("after", HELP).action(play);
}
