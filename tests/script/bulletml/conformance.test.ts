import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { decodeSource } from "../../../src/script/decode.ts";
import { samplesAt, simulate } from "../../support/arena.ts";
import { hasShared, shared } from "../../support/shared.ts";

describe.skipIf(!hasShared)("libbulletml's recorded results", () => {
  test("all 447 cases match", async () => {
    const { compare } = await import(shared("bulletml/check.mjs"));
    const { cases } = JSON.parse(gunzipSync(readFileSync(shared("bulletml/expected.json.gz"))));
    const failures = cases.flatMap(({ name, file, rank, rand, samples }) => {
      const source = decodeSource(file, readFileSync(shared("bulletml/corpus", file)));
      const ticks = samples.map(({ tick }) => tick);
      const failure = compare(samples, samplesAt(simulate(source, { rank, rand }), ticks));
      return failure ? [`${name}, tick ${failure.tick}: ${failure.reason}`] : [];
    });
    expect(cases).toHaveLength(447);
    expect(failures).toEqual([]);
  });
});
