import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { decodeSource } from "../../../src/script/decode.ts";
import { samplesAt, simulate, stepped } from "../../support/arena.ts";

const fixture = (...path) => join(import.meta.dirname, "../../fixtures/bulletml", ...path);
const read = (...path) => decodeSource(path.at(-1), readFileSync(fixture(...path)));
const trace = (source) => samplesAt(simulate(source), [40, 80, 160]);

describe("files as people save them give the clean file's trace", () => {
  const clean = read("ordinary", "clean.xml");
  const expected = trace(clean);

  test.each(readdirSync(fixture("ordinary")).filter((name) => name.endsWith(".xml")))("%s", (name) => {
    expect(expected[2].bullets.length).toBeGreaterThan(50);
    expect(trace(read("ordinary", name))).toEqual(expected);
  });

  const ascii = (text) => Buffer.from(text, "latin1");
  test.each([
    ["UTF-16BE", Buffer.from(`\ufeff${clean}`, "utf16le").swap16()],
    ["UTF-16LE with no byte-order mark", Buffer.from(clean, "utf16le")],
    ["UTF-16BE with no byte-order mark", Buffer.from(clean, "utf16le").swap16()],
    ["EUC-JP labels, undeclared", ascii(clean.replaceAll('"seed"', '"\xbc\xef"').replaceAll('"petal"', '"\xb2\xd6"'))],
    ["Latin-1 in a comment", ascii(clean.replace("petals.", "p\xe9tales\xff"))],
    ["old Mac line ends and an end-of-file mark", ascii(`${clean.replaceAll("\n", "\r")}\x1a`)],
    ["a comment before the declaration", ascii(`<!-- by me -->\n${clean}`)],
    [
      "a DOCTYPE with an internal subset",
      ascii(clean.replace("<bulletml", "<!DOCTYPE bulletml [\n<!ELEMENT wait (#PCDATA)>\n]>\n<bulletml")),
    ],
    ["a comment inside a number", ascii(clean.replace("<wait>40", "<wait>4<!-- -- <wait> -->0"))],
    ["a no-break space in a formula", Buffer.from(clean.replace("4 + 4", "4\u00a0+ 4"))],
  ])("%s", (_, bytes) => {
    expect(trace(decodeSource("test.xml", bytes))).toEqual(expected);
  });
});

describe("labels are read as they were typed", () => {
  const warningOf = (label) => {
    const parts = ['<bulletml><action label="top"><wait>9</wait><actionRef label="', label, '"/></action></bulletml>'];
    return simulate(decodeSource("test.xml", Buffer.concat(parts.map((part) => Buffer.from(part))))).warnings[0];
  };
  test.each([
    ["Windows-1252", "pétale", Buffer.from("pétale", "latin1")],
    ["UTF-8", "pétale", "pétale"],
    [
      "Shift_JIS",
      "これは花の種をまく弾幕のパターンです",
      Buffer.from("82b182ea82cd89d482cc8eed82f082dc82ad9265968b82cc8370835e815b839382c582b7", "hex"),
    ],
    [
      "EUC-JP",
      "これは花の種をまく弾幕のパターンです",
      Buffer.from("a4b3a4eca4cfb2d6a4cebcefa4f2a4dea4afc3c6cbeba4cea5d1a5bfa1bca5f3a4c7a4b9", "hex"),
    ],
  ])("in %s", (_, label, bytes) => expect(warningOf(bytes)).toContain(`"${label}"`));
});

test.each([
  "// °\nlet a=1",
  "// The ring is fired at the player, and then the rest of the bullets are sent to the side.\nconst θ = 1;",
  "// This is the pattern for the end of the game and it is the one that the player has to beat — that is all",
])("UTF-8 with a single sign among English words stays UTF-8: %j", (text) => {
  expect(decodeSource("a.js", Buffer.from(text))).toBe(text);
});

test.each([
  ["not text", Buffer.from([0, 0, 1, 0, 1, 0, 16, 16])],
  ["UTF-32LE", Buffer.from(Uint32Array.from("\ufeff<bulletml/>", (letter) => letter.charCodeAt(0)).buffer)],
])("%s is named as the cause", (cause, bytes) => {
  expect(() => decodeSource("a.xml", bytes)).toThrow(new RegExp(`^a.xml:1:1: .*${cause}.* Save it as UTF-8`));
});

const FAULTS = readFileSync(fixture("faulty", "expected.tsv"), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"));

test.each(FAULTS)("%s is an error on line %s", (name, line, cause) => {
  expect(() => stepped(simulate(read("faulty", name)), 120)).toThrow(
    new RegExp(`^test\\.xml:${line}:\\d+: .*(${cause})`, "i"),
  );
});

describe("heavy patterns", () => {
  const run = (name, ticks, capacity = 262_144) => stepped(simulate(read("heavy", name), { capacity }), ticks).world;

  test("a burst of 200,000 fits in one tick", () => {
    expect(run("burst.xml", 2).bullets).toMatchObject({ count: 200_000, dropped: 0 });
  });

  test("100,000 bullets on the player each hit once", () => {
    expect(run("one-spot.xml", 20).player.hits).toBe(100_001);
  });

  test("endless splitting fills the capacity with scripts, and drops the rest", () => {
    const { bullets, patterns } = run("splitting.xml", 100);
    expect([bullets.count, patterns.threads]).toEqual([262_144, 262_144]);
    expect(bullets.dropped).toBe(bullets.fired - 262_144);
  });

  test("a million live bullets fit", () => {
    const { bullets } = run("million.xml", 340, 1_048_576);
    expect(bullets.count).toBeGreaterThan(990_000);
    expect(bullets.dropped).toBe(0);
  });
});
