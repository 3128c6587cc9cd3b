/** The folder of a built site. Its marker lists what `build` wrote, and `build` removes nothing else. */
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isBuiltSite, isFolder, SITE_MARKER } from "../files.ts";
import { writeOutput } from "../output-file.ts";
import type { SiteFiles } from "./site-files.ts";

/** A site has no other kind of path, so a marker that was edited cannot reach outside its folder. */
const SITE_PATH = /^(assets\/)?\w[\w.-]*$/;

/** Throws unless the folder is new, empty or an earlier build's. */
export function checkSiteFolder(folder: string): void {
  if (folder !== "" && !existsSync(folder)) return;
  if (!isFolder(folder)) throw new Error(`${folder}: this is not a folder. Name a new one after --out.`);
  if (isBuiltSite(folder) || readdirSync(folder).length === 0) return;
  throw new Error(
    `${folder}: this folder is not empty, and "hailstorm build" did not write it, so it is left as it is. Name a new one after --out.`,
  );
}

export function writeSiteFolder(folder: string, files: SiteFiles): void {
  const marker = join(folder, SITE_MARKER);
  const before = existsSync(marker) ? readFileSync(marker, "utf8").split(/\r?\n/) : [];
  const stale = before.filter((name) => SITE_PATH.test(name) && !Object.hasOwn(files, name));
  for (const name of stale) rmSync(join(folder, name), { force: true });
  // First, so that a build that is cut short can be run again.
  writeOutput(marker, `${Object.keys(files).join("\n")}\n`);
  for (const [name, bytes] of Object.entries(files)) writeOutput(join(folder, name), bytes);
}
