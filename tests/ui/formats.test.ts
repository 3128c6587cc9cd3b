import { readFileSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { decodeReplay } from "../../src/runtime/replay/codec.ts";
import { DEFAULT_BINDINGS } from "../../src/session/input/bindings.ts";
import { replayStore } from "../../src/ui/run/records.ts";
import { partStore } from "../../src/ui/run/saved-runs.ts";
import { historyStore, savedRunStore } from "../../src/ui/run/summary.ts";
import { settingsStore } from "../../src/ui/settings/settings.ts";
import { readRecord } from "../../src/ui/storage/format.ts";
import { storedFixture } from "../support/stored.ts";

describe.each([settingsStore, historyStore, savedRunStore, partStore].map((store) => store.format))(
  "$name",
  (format) => {
    const fixture = storedFixture(format.name);

    test("version 1 opens with nothing lost", () => {
      expect(readRecord(format, fixture)).toEqual({ state: "read", value: fixture.data });
    });

    test("a newer version is refused", () => {
      expect(readRecord(format, { ...fixture, version: format.version + 1 })).toEqual({ state: "newer" });
    });

    test.each([null, "text", {}, { version: 0.5, data: fixture.data }, { version: 1 }])("%j is damaged", (record) => {
      expect(readRecord(format, record)).toEqual({ state: "damaged" });
    });
  },
);

test("a stored replay is a replay file, which opens", () => {
  const data = new Uint8Array(readFileSync(new URL("../fixtures/replay-v1.replay", import.meta.url)));
  const { value } = readRecord(replayStore.format, { version: 1, data });
  expect(decodeReplay(value).inputs.length).toBeGreaterThan(0);
  expect(readRecord(replayStore.format, { version: 2, data }).state).toBe("newer");
});

test("a faulty or missing setting gets its default, and costs no other", () => {
  const data = { musicVolume: 0.1, lives: 99, gameSpeed: Number.NaN, bindings: { bomb: ["KeyB"] }, padBindings: 7 };
  expect(readRecord(settingsStore.format, { version: 1, data }).value).toMatchObject({
    musicVolume: 0.1,
    lives: 3,
    bombs: 3,
    gameSpeed: 1,
    bindings: { ...DEFAULT_BINDINGS, bomb: ["KeyB"] },
    padBindings: { pause: [9] },
  });
  expect(readRecord(settingsStore.format, { version: 1, data: {} }).value?.bindings).toEqual(DEFAULT_BINDINGS);
});

test("an older record is upgraded as it is read", () => {
  const format = { name: "n", title: "n", version: 2, schema: v.array(v.number()), upgrade: (data) => [data] };
  expect(readRecord(format, { version: 1, data: 5 }).value).toEqual([5]);
  expect(readRecord(format, { version: 2, data: [5] }).value).toEqual([5]);
});
