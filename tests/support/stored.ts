import { readFileSync } from "node:fs";

/** A record as version 1 of the store with this name wrote it. */
export function storedFixture(name) {
  return JSON.parse(readFileSync(new URL(`../fixtures/storage/${name}-1.json`, import.meta.url), "utf8"));
}
