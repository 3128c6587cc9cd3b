import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { collectSources, compileProgram } from "../../src/script/compile.ts";
import { checkPatternMedia } from "../../src/script/definitions.ts";
import { fitMedia, mediaBytes, mediaProblem, mediaText, mediaUrl, pictureSize } from "../../src/script/media.ts";
import { readerOf } from "../../src/script/sources.ts";
import { png, pngText, wav } from "../support/media.ts";
import { script } from "./pattern/support/run.ts";

const JPEG = new Uint8Array(readFileSync(new URL("../../docs/images/menu.jpg", import.meta.url)));
/** One lossless pixel. */
const WEBP = new Uint8Array(Buffer.from("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==", "base64"));
const svg = (attributes) => `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}><path d="M0 0h9v9z"/></svg>`;

test("bytes survive as text, and an SVG may be its own", () => {
  const bytes = Uint8Array.from({ length: 20_000 }, (_, at) => at * 7);
  expect(mediaBytes(mediaText("a.PNG", bytes))).toEqual(bytes);
  expect(new TextDecoder().decode(mediaBytes(mediaUrl("\n<svg>é</svg>")))).toBe("<svg>é</svg>");
});

test("only what a scenario carries becomes an address", () => {
  for (const text of ["https://example.invalid/a.png", "/a.png", "data:text/html,<p>", undefined]) {
    expect(mediaUrl(text)).toBeUndefined();
  }
});

test.each([
  ['viewBox="0 0 40 20"', 40, 20],
  ['viewBox="-1,-1, 2.5,2"', 2.5, 2],
  ['width="100%" height="100%" viewBox="0 0 8 4"', 8, 4],
  ['height="10" viewBox="0 0 40 20"', 20, 10],
  ['width="1in" height="12pt"', 96, 16],
])("an SVG with %s is %d × %d", (attributes, width, height) => {
  const saved = `\uFEFF<?xml version="1.0"?>\n<!-- ${"a long notice ".repeat(200)} -->\n${svg(attributes)}`;
  expect(pictureSize(mediaText("a.svg", new TextEncoder().encode(saved)))).toEqual({ width, height });
});

test.each([
  ["PNG", png(5, 3)],
  ["JPEG", JPEG],
  ["WebP", WEBP],
  ["SVG", new TextEncoder().encode(svg('viewBox="0 0 9 9"'))],
])("a whole %s passes whatever it is called, and one cut short does not", (_, bytes) => {
  const problem = (length) => mediaProblem("picture", "a.png", mediaText("a.png", bytes.subarray(0, length)));
  expect(problem(bytes.length)).toBeUndefined();
  for (const length of [bytes.length - 3, bytes.length >> 1]) expect(problem(length)).toMatch(/truncated or damaged/);
});

test("each bad file of a pattern is named at the line that asks for it", () => {
  const lines = [
    ['defineStyle("a", { image: "./gone.png", radius: 1 });', 'there is no file "gone.png"'],
    ['defineStyle("b", { image: "./text.png", radius: 1 });', "is not a picture"],
    ['defineStyle("c", { image: "./wide.png", radius: 1 });', "20000 × 1 px, over the limit of 4096"],
    ['defineStyle("d", { image: "./good.png", radius: 1, rect: [4, 0, 5, 8] });', "[4, 0, 5, 8] is not inside it"],
    ['defineStyle("e", { image: "./good.png", radius: 1, frames: 9 });', "no room for 9 frames"],
    ['defineStyle("f", { image: "./bare.svg", radius: 1 });', "has no size"],
    ['defineSound("g", "./text.wav");', "is not a sound"],
    ['defineSound("h", "./empty.wav");', "is empty"],
    ['defineSound("i", "./good.wav"); defineStyle("j", { image: "good.png", radius: 1, rect: [0, 0, 8, 8] });'],
  ];
  const read = readerOf({
    "main.js": script("", lines.map(([line]) => line).join("\n")),
    ...{ "text.png": "hello", "wide.png": pngText(20_000, 1), "good.png": pngText(8, 8), "bare.svg": svg("") },
    ...{ "text.wav": "hello", "empty.wav": "", "good.wav": mediaText("good.wav", wav(0.01)) },
  });
  const faults = checkPatternMedia(compileProgram("main.js", read), read);
  expect(faults.map(({ place, problem }) => [place.line, problem])).toEqual(
    lines.slice(0, -1).map(([, problem], index) => [index + 1, expect.stringContaining(problem)]),
  );
});

test("a pattern's files bring its pictures, from the folder of the file that names them, and do without a bad one", () => {
  const disk = {
    "boss/main.js": script(
      "",
      'import "../lib/look.js"; defineSound("huge", "huge.wav"); defineSound("gone", "gone.wav");',
    ),
    "lib/look.js": script("", String.raw`defineStyle("a", { image: ".\\絵 files\\a.png", radius: 1 });`),
    "lib/絵 files/a.png": png(2, 2),
    "boss/huge.wav": new Uint8Array(33 * 2 ** 20),
  };
  const files = collectSources("boss/main.js", (path) => disk[path]);
  expect(Object.keys(files)).toEqual(["boss/main.js", "lib/look.js", "lib/絵 files/a.png"]);
  expect(pictureSize(files["lib/絵 files/a.png"])).toEqual({ width: 2, height: 2 });
});

test("where not all fit, the small pictures come first, and then sounds", () => {
  const data = (length) => `data:${"a".repeat(length)}`;
  const files = {
    "main.js": data(9999),
    "big.png": data(900),
    "a.png": data(400),
    "a.wav": data(90),
    "b.wav": data(200),
  };
  const { files: kept, leftOut } = fitMedia(files, 600);
  expect([Object.keys(kept), leftOut]).toEqual([
    ["main.js", "a.png", "a.wav"],
    ["big.png", "b.wav"],
  ]);
});
