import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Command } from "commander";
import { zipSync } from "fflate";
import type { Scenario } from "../../engine/game.ts";
import { gameOfFile } from "../../games/rules.ts";
import { faultsOf } from "../check.ts";
import { findPlayable, JSON_FILE } from "../check-json.ts";
import { reportFault } from "../faults.ts";
import { outputFile, writeOutput } from "../output-file.ts";
import { filesBesideEntry } from "../project.ts";
import { levelOfPattern } from "./pattern-level.ts";
import { type SiteFiles, siteFiles } from "./site-files.ts";
import { checkSiteFolder, writeSiteFolder } from "./site-folder.ts";

const HELP = `
The site has index.html at its top, and runs from any static host, a sub-path or an iframe. A pattern becomes a game
of one minute's survival. Building again replaces only the files that an earlier build wrote.

Players' saves are kept under the game's id, which comes from its title and its project's name. To change either and
keep their saves, give the old id, which every build prints.

Examples:
  hailstorm build game.json --out site
  hailstorm build game.json --zip my-game.zip`;

interface BuildOptions {
  readonly out?: string;
  /** True for a bare `--zip`. */
  readonly zip?: string | true;
  readonly id?: string;
}

/** A fixed date, so that the same game always gives the same zip. */
const ZIP_DATE = new Date(2020, 0, 1);

const slugOf = (text: string): string =>
  text
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-") ?? "game";

/** The name in the package.json beside the file, which stays when a folder is renamed, or else the folder's. */
function projectName(path: string): string {
  const folder = dirname(resolve(path));
  const manifest = join(folder, "package.json");
  try {
    const { name } = existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")) : {};
    return typeof name === "string" ? name : basename(folder);
  } catch {
    return basename(folder);
  }
}

/** What a site needs of a file that has been checked. */
function collect(path: string): { scenario: Scenario; title: string; needsInterpreter: boolean } {
  const beside = filesBesideEntry(path, { exactCase: true });
  const { entry, source } = JSON_FILE.test(path) ? { entry: basename(path), source: beside } : levelOfPattern(path);
  const { game, format } = gameOfFile(source.read(entry) ?? "") ?? {};
  if (!game || !format?.titleOf) {
    throw new Error(`${path}:1:1: a ${format?.noun ?? "file"} cannot be built. Name a campaign, a level or a pattern.`);
  }
  const scenario = format.collect(entry, source);
  const needsInterpreter = Boolean(game.load?.(scenario).patterns?.interpreted.length);
  return { scenario, title: format.titleOf(scenario), needsInterpreter };
}

function describeSize(files: SiteFiles): string {
  const bytes = Object.values(files).reduce((sum, { length }) => sum + length, 0);
  return `${Math.ceil(bytes / 1000).toLocaleString("en-US")} KB`;
}

function build(given: string, options: BuildOptions): void {
  const path = findPlayable(given);
  const out = options.out ?? (options.zip === undefined ? "site" : undefined);
  if (out !== undefined) checkSiteFolder(out);
  const faults = faultsOf({ path, inFolder: false }, { exactCase: true });
  for (const fault of faults) reportFault(fault);
  if (faults.length > 0) throw new Error("Nothing was written.");

  const { scenario, title, needsInterpreter } = collect(path);
  const id = options.id ?? [...new Set([projectName(path), title].map(slugOf))].join("/");
  const zip = options.zip === true ? outputFile("zip")(`${slugOf(title)}.zip`) : options.zip;
  const files = siteFiles({ scenario, title, id, needsInterpreter });
  console.log(`Built ${title}, with the id ${id}.`);
  if (out !== undefined) {
    writeSiteFolder(out, files);
    console.log(`  ${out}: ${describeSize(files)}. To try it: hailstorm play ${JSON.stringify(out)}`);
  }
  if (zip !== undefined) {
    const packed = zipSync(files, { level: 9, mtime: ZIP_DATE });
    writeOutput(zip, packed);
    console.log(`  ${zip}: ${describeSize({ packed })}. On itch.io, upload it to a project of the kind "HTML".`);
  }
}

export function addBuild(program: Command): void {
  program
    .command("build")
    .description("check a game, and write it as a static site or a zip for itch.io")
    .argument("[path]", "a campaign, a level or a pattern, or a campaign's folder", ".")
    .option("--out <dir>", 'the folder to write (default: "site", unless --zip is given)')
    .option("--zip [file]", "write the site as a zip (default: named after the game)", outputFile("zip"))
    .option("--id <name>", "the name that players' saves are kept under")
    .addHelpText("after", HELP)
    .action(build);
}
