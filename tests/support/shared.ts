import { existsSync } from "node:fs";
import { join } from "node:path";

/** The conformance suites live beside the checkout. Tests that need them use `describe.skipIf(!hasShared)`. */
export const shared = (...path) => join(import.meta.dirname, "../../../shared", ...path);
export const hasShared = existsSync(shared("bulletml/expected.json.gz"));

if (process.env.CI && !hasShared) throw new Error("CI needs the folder ../shared beside the checkout.");
