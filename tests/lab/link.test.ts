import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { draftStore } from "../../src/lab/project/drafts.ts";
import { decodeLink, encodeLink, fitToLink, inputsOf, MAX_LINK_BYTES, movesOf } from "../../src/lab/project/link.ts";
import { checksum } from "../../src/runtime/packing.ts";
import { readRecord } from "../../src/ui/storage/format.ts";
import { storedFixture } from "../support/stored.ts";

const code = readFileSync(new URL("../fixtures/lab-link-v1.txt", import.meta.url), "utf8").trim();
const draft = storedFixture("lab-drafts");
const { project } = draft.data;
const withText = (text) => ({ project: { ...project, files: { [project.entry]: text } } });

/** Packs a link as docs/lab.md describes it. */
function pack(body, length = body.length) {
  const packed = deflateRawSync(body);
  const head = Buffer.alloc(8);
  head.writeUInt32LE(length, 0);
  head.writeUInt32LE(checksum(packed), 4);
  return `1.${Buffer.concat([head, packed]).toString("base64url")}`;
}
const packJson = (value) => pack(strToU8(JSON.stringify(value)));

describe("a link", () => {
  test("of format 1 opens, with its imports, settings and tick", () => {
    expect(decodeLink(code)).toEqual({ project, tick: 45 });
    expect(decodeLink(`${code}).`)).toEqual({ project, tick: 45 });
    expect(decodeLink(packJson({ project }))).toEqual({ project });
  });

  test("carries any text, in characters that need no escaping", () => {
    const carries = (text) => {
      const made = encodeLink(withText(text));
      expect(made).toMatch(/^1\.[\w-]+$/);
      expect(decodeLink(made)).toEqual(withText(text));
    };
    fc.assert(fc.property(fc.string({ unit: "binary" }), carries), { seed: 6, numRuns: 50 });
  });

  test("is called damaged wherever it is cut or changed", () => {
    // The last character may hold only padding bits.
    for (let at = 0; at < code.length - 1; at++) {
      expect(() => decodeLink(code.slice(0, at))).toThrow(/damaged/);
      const changed = code.slice(0, at) + (code[at] === "A" ? "B" : "A") + code.slice(at + 1);
      expect(() => decodeLink(changed), `character ${at}`).toThrow(/damaged|16 MiB/);
    }
  });

  test.each([{ rank: 2 }, { seed: 0.5 }, { copies: 0 }, { entry: "absent.js" }, { files: { "rings.js": 7 } }])(
    "is called damaged with %o in it",
    (wrong) => expect(() => decodeLink(packJson({ project: { ...project, ...wrong } }))).toThrow(/damaged/),
  );

  test("of a newer format is refused as such", () => {
    expect(() => decodeLink("2.anything~at+all")).toThrow(/newer Hailstorm \(format 2\)/);
  });

  test("unpacks to 16 MiB and no further, whatever length it claims", () => {
    const full = new Uint8Array(MAX_LINK_BYTES + 1).fill(32);
    full.set(strToU8(JSON.stringify({ project })));
    expect(decodeLink(pack(full.subarray(0, MAX_LINK_BYTES)))).toEqual({ project });
    expect(() => decodeLink(pack(full))).toThrow(/limit of 16 MiB/);
    expect(() => decodeLink(pack(full, MAX_LINK_BYTES))).toThrow(/damaged/);
  });

  test("carries a name, parameters and the ship's moves", () => {
    const inputs = Uint32Array.of(0, 0, 129, 129, 129, 2 ** 17, 0);
    const shared = { project: { ...project, name: "弾 <b>", params: { arms: 5 } }, tick: 7, moves: movesOf(inputs) };
    expect(decodeLink(encodeLink(shared))).toEqual(shared);
    expect(inputsOf(shared.moves)).toEqual(inputs);
    expect(movesOf(new Uint32Array(9))).toBeUndefined();
    const endless = Array(3).fill([1, 200_000]);
    expect(() => decodeLink(packJson({ project, moves: endless }))).toThrow(/damaged/);
  });

  test("carries the pictures that fit, and names the rest", () => {
    const picture = (bytes) => `data:image/png;base64,${randomBytes(bytes).toString("base64")}`;
    const kept = { ...project.files, "a.png": picture(700_000), "b.png": picture(710_000) };
    const fitted = fitToLink({ ...project, files: { ...kept, "c.png": picture(720_000) } });
    expect(fitted.leftOut).toEqual(["c.png"]);
    expect(Object.keys(decodeLink(encodeLink(fitted)).project.files)).toEqual(Object.keys(kept));
  });

  test("is not made if it could not be opened", () => {
    expect(() => encodeLink(withText(" ".repeat(MAX_LINK_BYTES)))).toThrow(/limit of 16 MiB/);
    expect(() => encodeLink(withText(randomBytes(1_550_000).toString("base64")))).toThrow(/longer link/);
  });
});

test("a draft of format 1 opens, and a newer or a damaged one does not", () => {
  expect(readRecord(draftStore.format, draft)).toEqual({ state: "read", value: draft.data });
  expect(readRecord(draftStore.format, { ...draft, version: 2 }).state).toBe("newer");
  expect(readRecord(draftStore.format, { version: 1, data: { project: {} } }).state).toBe("damaged");
});
