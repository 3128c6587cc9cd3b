/** A web server for this machine alone. It hands out its folders and routes, and nothing else. */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const LOOPBACK = "127.0.0.1";
const LOCAL_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;
export const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};
const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".jpg": "image/jpeg",
  ".woff2": "font/woff2",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

export type Route = (request: IncomingMessage, response: ServerResponse) => void;

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port: number;
  /** Folders on disk, by the URL path that they appear at, which ends in a slash. */
  readonly folders: Readonly<Record<string, string>>;
  /** Handlers, by exact URL path. */
  readonly routes?: Readonly<Record<string, Route>>;
  /** Whether to send the headers that allow shared memory. Default true. */
  readonly isolated?: boolean;
}

export interface Server {
  /** Ends in a slash. */
  readonly url: string;
  close(): void;
}

export const jsonRoute =
  (make: () => unknown): Route =>
  (_request, response) => {
    const body = JSON.stringify(make());
    response.writeHead(200, { "Content-Type": TYPES[".json"] }).end(body);
  };

function findFile(folders: ServerOptions["folders"], path: string): string | undefined {
  const [prefix] = Object.keys(folders)
    .filter((candidate) => path.startsWith(candidate))
    .sort((a, b) => b.length - a.length);
  if (prefix === undefined) return undefined;
  const parts = decodeURIComponent(path.slice(prefix.length)).split(/[/\\]/);
  if (parts.some((part) => part.startsWith("."))) return undefined;
  return join(folders[prefix], ...parts, path.endsWith("/") ? "index.html" : "");
}

async function answer(options: ServerOptions, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const refuse = (status: number, text: string): void => {
    response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8" }).end(`${text}\n`);
  };
  // Another site can point its own name at 127.0.0.1, but it cannot forge this header.
  if (!LOCAL_HOST.test(request.headers.host ?? "")) return refuse(403, "Open this as 127.0.0.1 or localhost.");
  if (request.method !== "GET" && request.method !== "HEAD") return refuse(405, "This server only hands out files.");
  const headers = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };
  for (const [name, value] of Object.entries({ ...headers, ...(options.isolated === false ? {} : ISOLATION) })) {
    response.setHeader(name, value);
  }
  try {
    const { pathname } = new URL(`http://${LOOPBACK}${request.url}`);
    const route = options.routes?.[pathname];
    if (route) return route(request, response);
    const file = findFile(options.folders, pathname);
    if (file === undefined) return refuse(404, "Not found.");
    const body = await readFile(file);
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" }).end(body);
  } catch {
    if (response.headersSent) response.destroy();
    else refuse(404, "Not found.");
  }
}

/** Rejects with Node's own error, whose `code` is "EADDRINUSE" for a busy port. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const server = createServer((request, response) => void answer(options, request, response));
  await once(server.listen(options.port, LOOPBACK), "listening");
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
