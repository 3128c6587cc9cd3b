/** What `play` and `lab` share: their flags, and serving the built app. */
import { spawn } from "node:child_process";
import type { Command } from "commander";
import { wholeNumber } from "./options.ts";
import { packagedFolder } from "./packaged.ts";
import { type Route, type Server, type ServerOptions, startServer } from "./server.ts";

/** Browsers keep saved games by port, so the usual one is fixed. */
const USUAL_PORT = 4245;
const PORTS_TO_TRY = 20;

export interface AppOptions {
  readonly port?: number;
  readonly open: boolean;
}

export function addAppOptions(command: Command): Command {
  return command
    .option(
      "--port <n>",
      `port on 127.0.0.1; 0 takes any (default: ${USUAL_PORT}, or the next free)`,
      wholeNumber(0, 65535),
    )
    .option("--no-open", "print the URL without opening a browser");
}

function openBrowser(url: string): void {
  const openers: Record<string, string[]> = { darwin: ["open"], win32: ["rundll32", "url.dll,FileProtocolHandler"] };
  const [program, ...args] = openers[process.platform] ?? ["xdg-open"];
  // The URL is printed, so a machine with no desktop needs no message.
  spawn(program, [...args, url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

async function listen(server: Omit<ServerOptions, "port">, wanted: number | undefined): Promise<Server> {
  for (let port = wanted ?? USUAL_PORT; ; port++) {
    try {
      return await startServer({ ...server, port });
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
      if (wanted === undefined && port < USUAL_PORT + PORTS_TO_TRY) continue;
      const problem = code === "EACCES" ? "is not open to this user" : "is already in use";
      throw new Error(`Port ${port} ${problem}. Choose another with --port N, or any free one with --port 0.`);
    }
  }
}

/** Serves until the process ends, and prints the URL with `hash`. */
async function announce(server: Omit<ServerOptions, "port">, hash: string, options: AppOptions): Promise<void> {
  const url = (await listen(server, options.port)).url + hash;
  console.log(`Hailstorm is at ${url}\nPress Ctrl+C to stop.`);
  if (options.open) openBrowser(url);
}

/** Serves the app, opened at an address such as "#/lab". */
export function openApp(hash: string, options: AppOptions, routes: Record<string, Route> = {}): Promise<void> {
  return announce({ folders: { "/": packagedFolder("dist/app") }, routes }, hash, options);
}

/** Serves a site that `build` wrote. It is at a sub-path, as it is on most hosts. */
export function openSite(folder: string, options: AppOptions): Promise<void> {
  return announce({ folders: { "/site/": folder } }, "site/", options);
}
