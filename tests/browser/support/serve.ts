import { join } from "node:path";
import { startServer } from "../../../src/cli/server.ts";

export const ROOT = join(import.meta.dirname, "../../..");
export const APP_FOLDER = join(ROOT, "dist/app");
export const HARNESS_FOLDER = join(ROOT, ".cache/harness");

export default async function serveForTests() {
  const server = await startServer({ port: 0, folders: { "/": APP_FOLDER, "/harness/": HARNESS_FOLDER } });
  process.env.HAILSTORM_TEST_URL = server.url;
  return server.close;
}
