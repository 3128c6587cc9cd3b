import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const BIN = join(import.meta.dirname, "../../dist/cli/hailstorm.js");

/** Runs the built command line, and returns its `status`, `stdout` and `stderr`. */
export const runCli = (...args) =>
  spawnSync(process.execPath, [BIN, ...args], { encoding: "utf8", maxBuffer: 2 ** 28 });

/** Starts a program that serves pages, and waits for the URL that it prints. Call `stop` when done. */
export function startServing(args, cwd = process.cwd()) {
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined } });
  let printed = "";
  return new Promise((resolve, reject) => {
    const read = (text) => {
      printed += text;
      const url = /(http:\/\/\S+)\s/.exec(printed)?.[1];
      if (url) resolve({ url, stop: () => child.kill() });
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    child.on("exit", () => reject(new Error(`It ended before it printed a URL:\n${printed}`)));
  });
}

/** `hailstorm play` or `hailstorm lab`, on a free port. */
export const startHailstorm = (...args) => startServing([BIN, ...args, "--port", "0", "--no-open"]);

/** A new temporary folder that holds these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "hailstorm-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
