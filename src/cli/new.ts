import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { Command } from "commander";
import { isFolder, portable } from "./files.ts";
import { writeOutput } from "./output-file.ts";
import { PACKAGE_ROOT, packagedFolder, readPackaged } from "./packaged.ts";

const HELP = `
The game is named after its folder. Nothing is downloaded.

Example:
  hailstorm new my-game
  hailstorm play my-game/game.json`;

const STARTER_TITLE = "Paper Moon";
/** What a system or git leaves in a folder that its owner would call empty. */
const CLUTTER = [".git", ".DS_Store", "Thumbs.db"];

/** "star-fall" gives "Star Fall". */
const titleOf = (name: string): string =>
  name
    .split(/[-_\s]+/)
    .map((word) => word.replace(/^./u, (first) => first.toUpperCase()))
    .join(" ")
    .trim()
    .slice(0, 60) || STARTER_TITLE;

/**
 * How the new project can install this very Hailstorm: as the project that holds it did, or from this checkout. A
 * global install needs nothing. A bare version would fetch whatever has that name on the public registry.
 */
function dependencyFor(folder: string): string | undefined {
  const onDisk = (path: string): string => `file:${portable(relative(folder, path))}`;
  if (!PACKAGE_ROOT.includes("node_modules")) return onDisk(PACKAGE_ROOT);
  const holder = dirname(PACKAGE_ROOT.slice(0, PACKAGE_ROOT.indexOf("node_modules") + 1));
  const manifest = join(holder, "package.json");
  if (!existsSync(manifest)) return undefined;
  const { dependencies, devDependencies } = JSON.parse(readFileSync(manifest, "utf8"));
  const given: string | undefined = dependencies?.hailstorm ?? devDependencies?.hailstorm;
  return given?.startsWith("file:") ? onDisk(resolve(holder, given.slice("file:".length))) : given;
}

function manifestFor(folder: string): string {
  const manifest = {
    name:
      basename(folder)
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join("-") ?? "game",
    private: true,
    type: "module",
    scripts: {
      start: "hailstorm play game.json",
      check: "hailstorm check game.json",
      build: "hailstorm build game.json --out site --zip",
    },
    devDependencies: { hailstorm: dependencyFor(folder) },
  };
  return `${JSON.stringify(manifest, undefined, 2)}\n`;
}

function starterFiles(folder: string): Record<string, string | Buffer> {
  const starter = readPackaged("assets/starter");
  const title = titleOf(basename(folder));
  return {
    ...starter,
    "game.json": starter["game.json"].toString().replace(JSON.stringify(STARTER_TITLE), () => JSON.stringify(title)),
    "README.md": starter["README.md"].toString().replace(STARTER_TITLE, () => title),
    "package.json": manifestFor(folder),
    ".gitignore": "node_modules\nsite\n*.zip\n",
    // Copies, so that an editor completes the files before anything is installed.
    ".hailstorm/pattern.d.ts": readFileSync(join(packagedFolder("dist/types"), "api/pattern.d.ts")),
    ".hailstorm/level.schema.json": readFileSync(join(PACKAGE_ROOT, "assets/levels/level.schema.json")),
  };
}

function createGame(folder: string): void {
  const path = resolve(folder);
  if (existsSync(path) && !isFolder(path)) throw new Error(`${folder}: this is a file. Name a new folder.`);
  if (isFolder(path) && readdirSync(path).some((name) => !CLUTTER.includes(name))) {
    throw new Error(`${folder}: this folder is not empty, so it is left as it is. Name a new one.`);
  }
  for (const [name, content] of Object.entries(starterFiles(path))) writeOutput(join(folder, name), content);
  const typed = /^[\w./-]+$/.test(folder) ? folder : JSON.stringify(portable(folder));
  console.log(`Your game is in ${folder}. To play it:\n\n  cd ${typed}\n  npm install\n  npm start\n`);
  console.log("Then change patterns/rings.ts and save it: the game reloads. README.md says what each file is for.");
}

export function addNew(program: Command): void {
  program
    .command("new")
    .description("start a game of your own, from a small one with its own art")
    .argument("<dir>", "a new or empty folder")
    .addHelpText("after", HELP)
    .action(createGame);
}
