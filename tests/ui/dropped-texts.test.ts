import { expect, test } from "vitest";
import { LEFT_OUT } from "../../src/script/media.ts";
import { readTexts } from "../../src/ui/files/dropped-texts.ts";

const read = (files) =>
  readTexts(new Map(Object.entries(files).map(([path, content]) => [path, new File([content], path)])), /\.js$/);

test("dropped patterns bring the pictures and sounds that they name, and no others", async () => {
  const folder = "cafe\u0301";
  const files = await read({
    [`${folder}/a.js`]: String.raw`f("a", ".\\art\\it's é.png", '../b.wav', "\u7d75.svg", "gone.png", "huge.png")`,
    [`${folder}/art/it's e\u0301.png`]: "one",
    [`${folder}/絵.svg`]: "two",
    [`${folder}/unused.png`]: "three",
    [`${folder}/huge.png`]: new Uint8Array(9 * 2 ** 20),
    "b.wav": "four",
  });
  expect(files).toEqual({
    [`${folder}/a.js`]: expect.any(String),
    [`${folder}/art/it's é.png`]: `data:image/png;base64,${btoa("one")}`,
    [`${folder}/絵.svg`]: `data:image/svg+xml;base64,${btoa("two")}`,
    [`${folder}/huge.png`]: LEFT_OUT,
    "b.wav": `data:audio/wav;base64,${btoa("four")}`,
  });
});

test("a picture chosen without its folder goes where the pattern looks for it", async () => {
  const files = await read({ "a.js": 'f("./art/petal.png")', "petal.png": "one" });
  expect(Object.keys(files)).toEqual(["a.js", "art/petal.png"]);
});
