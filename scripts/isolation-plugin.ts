import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

/** Copies coi-serviceworker beside index.html: a service worker only reaches the pages in and below its own folder. */
export function isolationWorker(): Plugin {
  return {
    name: "isolation-worker",
    generateBundle() {
      const source = readFileSync(createRequire(import.meta.url).resolve("coi-serviceworker/coi-serviceworker.min.js"));
      this.emitFile({ type: "asset", fileName: "coi-serviceworker.js", source });
    },
  };
}
