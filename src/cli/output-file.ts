/** Files that a command writes. A slip such as `--report *.js` must not cost the user a pattern. */
import {
  closeSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { InvalidArgumentError } from "commander";

/** Each kind of output, with how such a file is named and how it begins. */
const KINDS = {
  report: { example: "report.html", name: /\.html?$/i, start: "<!doctype html>" },
  replay: { example: "run.replay", name: /\.replay$/i, start: "HAILSTRM" },
  zip: { example: "game.zip", name: /\.zip$/i, start: "PK\x03\x04" },
};

function startsWith(path: string, start: string): boolean {
  const bytes = Buffer.alloc(start.length);
  const file = openSync(path, "r");
  readSync(file, bytes);
  closeSync(file);
  return bytes.toString("latin1") === start;
}

function findObstacle(path: string, kind: keyof typeof KINDS): string | undefined {
  const { name, start } = KINDS[kind];
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory() || /[/\\]$/.test(path)) return "That is a folder.";
  if (!stats?.isFile() || stats.size === 0 || name.test(realpathSync(path)) || startsWith(path, start))
    return undefined;
  return `That file exists and is not a ${kind}, so it is left as it is.`;
}

/** Parses a flag that names an output, so that a file of any other kind is refused before the work begins. */
export const outputFile =
  (kind: keyof typeof KINDS) =>
  (path: string): string => {
    let obstacle: string | undefined;
    try {
      obstacle = path === "" ? "The name is empty." : findObstacle(path, kind);
    } catch (error) {
      throw cannotWrite(path, error);
    }
    if (obstacle) throw new InvalidArgumentError(`${obstacle} Name a file such as ${KINDS[kind].example}.`);
    return path;
  };

export function cannotWrite(path: string, error: unknown): Error {
  const { code } = error as NodeJS.ErrnoException;
  const fix =
    code === "ENOSPC" || code === "EDQUOT"
      ? "The disk is full: make room on it."
      : "Name a file in a folder that you can write to.";
  return new Error(`${path}: this file cannot be written (${code}). ${fix}`);
}

/** Writes a file that the user asked for, making its folder if need be. A failure leaves an older file whole. */
export function writeOutput(path: string, content: string | Uint8Array): void {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats && !stats.isFile()) writeFileSync(path, content);
    else replaceFile(stats ? realpathSync(path) : path, content);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

function replaceFile(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  try {
    writeFileSync(draft, content);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
