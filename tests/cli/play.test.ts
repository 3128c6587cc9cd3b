import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, describe, expect, test } from "vitest";
import { readServedFiles } from "../../src/cli/served-files.ts";
import { jsonRoute, startServer } from "../../src/cli/server.ts";
import { runCli, startHailstorm } from "../support/cli.ts";

const folder = mkdtempSync(join(tmpdir(), "hailstorm-play-"));
function write(path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
  return join(folder, path);
}

write("app/index.html", "the app");
write("app/.hidden", "private");
write("notes.txt", "private");
const server = await startServer({
  port: 0,
  folders: { "/": join(folder, "app") },
  routes: { "/count.json": jsonRoute(() => ({ count: 1 })) },
});
const { port } = new URL(server.url);

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Unlike `fetch`, this sends the path and the Host header as they are. */
const request = (path, headers = {}) =>
  new Promise((resolve, reject) => {
    get({ host: "127.0.0.1", port, path, headers }, async (response) => {
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) });
    }).on("error", reject);
  });

describe("the server", () => {
  test("hands out the app and its routes, isolated", async () => {
    const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
    expect(await request("/?renderer=regl")).toMatchObject({ status: 200, body: "the app", headers });
    expect(await request("/count.json", { host: `localhost:${port}` })).toMatchObject({ body: '{"count":1}' });
  });

  test.each(["/../notes.txt", "/%2e%2e%2fnotes.txt", "/..%5cnotes.txt", "/.hidden", "/%", "/%00", "/missing.js"])(
    "does not hand out %s",
    async (path) => expect(await request(path)).toMatchObject({ status: 404, body: "Not found.\n" }),
  );

  test.each(["example.org", "127.0.0.1.example.org"])("refuses a request addressed to %s", async (host) => {
    expect((await request("/count.json", { host })).status).toBe(403);
  });
});

describe("the served files", () => {
  test("are the pattern and its imports, under relative paths", () => {
    const library = "export const N = 3;";
    const main = 'import { N } from "../lib/n.js";\nexport default function* () { yield N; }';
    write("lib/n.js", library);
    write("boss/unrelated.js", "private");
    const served = readServedFiles(write("boss/main.js", main));
    expect(served).toEqual({ entry: "main.js", files: { "main.js": main, "../lib/n.js": library } });
  });

  test("include a faulty pattern, so that the page can show its line", () => {
    expect(readServedFiles(write("bad.xml", "<bulletml>"))).toEqual({
      entry: "bad.xml",
      files: { "bad.xml": "<bulletml>" },
    });
  });

  test("say when the file is gone or too large", () => {
    expect(readServedFiles(join(folder, "gone.xml")).problem).toMatch(/no such file/);
    expect(readServedFiles(write("big.xml", " ".repeat(3_000_000))).problem).toMatch(/2 MiB/);
  });
});

describe("hailstorm play", () => {
  test.each([
    ["assets/patterns/star-outlines.js", "#/arena/file", "lib/shapes.js"],
    ["assets/levels", "#/play/file", "campaign.json"],
    ["assets/maps", "#/defence/file", ".json"],
  ])("opens %s at %s", async (path, route, needed) => {
    const { url, stop } = await startHailstorm("play", join(import.meta.dirname, "../..", path));
    const served = await fetch(new URL("served.json", url))
      .then((response) => response.json())
      .finally(stop);
    expect([new URL(url).hash, Object.keys(served.files).join()]).toEqual([route, expect.stringContaining(needed)]);
  });

  test.each([
    [["--port", port], 1, `Port ${port} is already in use`],
    [[join(folder, "gone.xml")], 1, "no such file"],
    [[join(folder, "notes.txt")], 1, "cannot be played"],
    [["--port", "70000"], 2, "from 0 to 65535"],
  ])("refuses %j", (args, status, message) => {
    expect(runCli("play", ...args, "--no-open")).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });
});
