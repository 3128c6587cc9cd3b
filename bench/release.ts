/** The last release, built from the repository's history and loaded beside the present code. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { arena } from "../src/arena/arena.ts";
import type { createSimulation } from "../src/engine/simulation.ts";

const RELEASE_COMMIT = "40afaa3";
const ENTRY = "dist/lib/api/index.js";

/** As much of the package as a benchmark needs. */
export interface Build {
  readonly arena: typeof arena;
  readonly createSimulation: typeof createSimulation;
}

/** Builds with this checkout's packages, so that both sides go through the same compilers. */
function buildInto(folder: string): void {
  const scratch = mkdtempSync(`${folder}-`);
  try {
    execFileSync("git", ["archive", "--output", join(scratch, "source.tar"), RELEASE_COMMIT], { stdio: "pipe" });
    execFileSync("tar", ["-xf", "source.tar"], { cwd: scratch });
    symlinkSync(resolve("node_modules"), join(scratch, "node_modules"), "junction");
    const vite = ["node_modules/vite/bin/vite.js", "build", "--mode", "lib", "--logLevel", "error"];
    execFileSync(process.execPath, vite, { cwd: scratch, stdio: "pipe" });
    rmSync(folder, { recursive: true, force: true });
    renameSync(scratch, folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function cachedBuild(): string {
  const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "hailstorm");
  const folder = join(cache, `release-${RELEASE_COMMIT}`);
  mkdirSync(cache, { recursive: true });
  // The link to the packages dangles once the checkout that made it has gone.
  if (!existsSync(join(folder, ENTRY)) || !existsSync(join(folder, "node_modules"))) buildInto(folder);
  return folder;
}

/** `HAILSTORM_RELEASE` may name a checkout of the release that is already built. Gives the reason if there is none. */
export async function loadRelease(): Promise<Build | string> {
  let folder = process.env.HAILSTORM_RELEASE;
  try {
    folder ??= cachedBuild();
  } catch {
    return `commit ${RELEASE_COMMIT} could not be built: it needs git, tar and the whole history`;
  }
  return import(pathToFileURL(resolve(folder, ENTRY)).href);
}
