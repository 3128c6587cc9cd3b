import type { Command } from "commander";
import { SERVED_CHANGES_PATH } from "../runtime/served-files.ts";
import { PATTERN_FILE } from "../script/compile.ts";
import { requireFile } from "./files.ts";
import { type AppOptions, addAppOptions, openApp } from "./open-app.ts";
import { changesRoute } from "./watch.ts";

const HELP = `
Saving the file, or one that it imports, in any editor reloads the pattern. The lab never writes to your files.
The server listens on 127.0.0.1 only, and hands out nothing but the app, that file and its imports.

Examples:
  hailstorm lab
  hailstorm lab spiral.js
  hailstorm lab boss.xml --port 8080 --no-open`;

const KINDS = "a .js, a .ts or a .xml file";

async function lab(path: string | undefined, options: AppOptions): Promise<void> {
  if (path === undefined) return openApp("#/lab", options);
  requireFile(path, KINDS);
  if (!PATTERN_FILE.test(path)) throw new Error(`${path}:1:1: the lab opens patterns. Name ${KINDS}.`);
  await openApp("#/lab/file", options, { [SERVED_CHANGES_PATH]: changesRoute(path) });
}

export function addLab(program: Command): void {
  const command = program
    .command("lab")
    .description("edit, scrub and profile a pattern in a browser")
    .argument("[file]", "a pattern (.js, .ts) or BulletML (.xml), reloaded whenever it is saved");
  addAppOptions(command).addHelpText("after", HELP).action(lab);
}
