import type { Command } from "commander";
import { SERVED_CHANGES_PATH, SERVED_FILES_PATH } from "../runtime/served-files.ts";
import { PATTERN_FILE } from "../script/compile.ts";
import { faultsOf } from "./check.ts";
import { findPlayable, formatOf, KINDS } from "./check-json.ts";
import { reportFault } from "./faults.ts";
import { isBuiltSite, readSource } from "./files.ts";
import { type AppOptions, addAppOptions, openApp, openSite } from "./open-app.ts";
import { readServedFiles } from "./served-files.ts";
import { jsonRoute } from "./server.ts";
import { changesRoute } from "./watch.ts";

const HELP = `
Saving the file, or any that it names, reloads it; a level goes on from the present wave. The server listens on
127.0.0.1 only, and hands out nothing but the app, that file and the files it names.

Examples:
  hailstorm play
  hailstorm play spiral.xml
  hailstorm play my-level.json --port 8080 --no-open`;

async function play(given: string | undefined, options: AppOptions): Promise<void> {
  if (given === undefined) return openApp("#/", options);
  if (isBuiltSite(given)) return openSite(given, options);
  const path = findPlayable(given);
  const address = PATTERN_FILE.test(path) ? "#/arena/file" : formatOf(readSource(path)).servedAt;
  await openApp(address, options, {
    [SERVED_FILES_PATH]: jsonRoute(() => readServedFiles(path)),
    [SERVED_CHANGES_PATH]: changesRoute(path),
  });
  // The file is served all the same, so that its author can fix it.
  for (const fault of faultsOf({ path, inFolder: false })) reportFault(fault);
}

export function addPlay(program: Command): void {
  const command = program
    .command("play")
    .description("play the games, or a file of your own, in a browser")
    .argument("[path]", `${KINDS}, its folder, or a site that "build" wrote`);
  addAppOptions(command).addHelpText("after", HELP).action(play);
}
