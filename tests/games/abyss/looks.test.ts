import { describe, expect, test } from "vitest";
import { Header, QUAD_FLOATS, Quad, Shape } from "../../../src/engine/frame.ts";
import { themeVariables } from "../../../src/games/abyss/page/theme.ts";
import { collectLevel } from "../../../src/games/abyss/rules/level/collect.ts";
import { checkContent, contentOf } from "../../../src/games/abyss/rules/level/read.ts";
import { outlineOf } from "../../../src/games/abyss/rules/outline.ts";
import { STOCK_IMAGES, stepAt } from "../../../src/games/abyss/rules/sprites.ts";
import { mediaText } from "../../../src/script/media.ts";
import { readerOf } from "../../../src/script/sources.ts";
import { appear, begin, FIRE, levelText, object, wave } from "../../support/abyss.ts";
import { png, wav } from "../../support/media.ts";

const SHEET_PNG = png(128, 64);
const cell = (x, more) => ({ frame: { x, y: 0, w: 32, h: 16 }, ...more });
const ASEPRITE = {
  frames: [100, 50, 200, 100].map((duration, i) => cell(32 * i, { filename: `bat ${i}.aseprite`, duration })),
  meta: {
    image: "sheet.png",
    frameTags: [
      { name: "idle", from: 0, to: 1, direction: "forward" },
      { name: "fly", from: 1, to: 3, direction: "pingpong" },
      { name: "back", from: 0, to: 2, direction: "reverse" },
    ],
  },
};
const PACKED = {
  frames: { "walk_10.png": cell(0), "walk_2.png": cell(32), "boss.png": cell(64), "walk_1.png": cell(96) },
  meta: { image: "sheet.png" },
};
const FILES = {
  "art/sheet.png": mediaText("a.png", SHEET_PNG),
  "art/cut.png": mediaText("a.png", SHEET_PNG.subarray(0, 60)),
  "art/text.png": mediaText("a.png", Buffer.from("not a picture")),
  "art/huge.png": mediaText("a.png", png(20_000, 1)),
  "art/ねこ 2.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 60"/>',
  "art/bat.json": JSON.stringify(ASEPRITE, undefined, 1),
  "art/packed.json": JSON.stringify(PACKED, undefined, 1),
  "tune.wav": mediaText("a.wav", wav(0.1)),
  "text.ogg": mediaText("a.ogg", Buffer.from("not a sound")),
};

const filesFor = (sprite, more, files) => ({
  ...FILES,
  ...files,
  "level.json": levelText({ own: { sprite } }, [wave(object("own", appear(200, 300)))], more),
});
const collect = (...parts) => collectLevel("level.json", { read: readerOf(filesFor(...parts)) });

function read(...parts) {
  const { levels, images } = contentOf(collect(...parts));
  const { sprite, radius } = levels[0].types[1];
  return { sprite, radius, images, lefts: sprite.frames.map((frame) => images[frame - STOCK_IMAGES].rect?.[0]) };
}

/** The game's own pictures in the frame after this many ticks, as [number, x, y, width, height]. */
function drawn(scenario, ticks) {
  const { simulation, run } = begin({ ...scenario, capacity: 1024 }, { frames: 1 });
  const [frame] = simulation.frames;
  run(ticks);
  simulation.publish(frame);
  return Array.from({ length: frame.header[Header.quads] }, (_, i) => frame.quads.subarray(i * QUAD_FLOATS))
    .map((quad) => [
      quad[Quad.shape] - Shape.image - STOCK_IMAGES,
      quad[Quad.x],
      quad[Quad.y],
      2 * quad[Quad.halfLength],
      2 * quad[Quad.halfWidth],
    ])
    .filter(([number]) => number >= 0);
}

describe("an own sprite", () => {
  test("has its picture's size, or the one given, and a hit radius to suit", () => {
    expect(read({ image: "art/sheet.png" })).toMatchObject({ sprite: { width: 128, height: 64 }, radius: 23 });
    expect(read({ image: "art\\ねこ 2.svg", size: 100 })).toMatchObject({
      sprite: { width: 50, height: 100 },
      radius: 18,
    });
  });

  test("is cut into equal frames within its rect", () => {
    const { sprite, images } = read({ image: "art/sheet.png", rect: [8, 4, 60, 10], frames: 3, pixelated: true });
    expect([sprite.width, sprite.height]).toEqual([20, 10]);
    expect(images).toMatchObject(
      [8, 28, 48].map((x) => ({ file: "art/sheet.png", rect: [x, 4, 20, 10], pixelated: true })),
    );
  });

  test.each([
    ["art/bat.json", undefined, [0, 32, 64, 96]],
    ["art/bat.json", "idle", [0, 32]],
    ["art/bat.json", "fly", [32, 64, 96, 64]],
    ["art/bat.json", "back", [64, 32, 0]],
    ["art/packed.json", "walk", [96, 32, 0]],
    ["art/packed.json", "boss", [64]],
    ["art/packed.json", "walk_2.png", [32]],
  ])("from %s, tag %s, has the frames at %j", (sheet, tag, lefts) => {
    expect(read({ sheet, tag }).lefts).toEqual(lefts);
  });

  test("keeps the order of a hash whose names are numbers, and follows a sheet's animations", () => {
    const frames = [9, 3, 5].map((name, i) => `"${name}": ${JSON.stringify(cell(32 * i))}`);
    const files = {
      "s.json": `{ "frames": { ${frames} }, "animations": { "run": ["5", "9"] }, "meta": { "image": "art/sheet.png" } }`,
    };
    expect(read({ sheet: "s.json" }, {}, files).lefts).toEqual([0, 32, 64]);
    expect(read({ sheet: "s.json", tag: "run" }, {}, files).lefts).toEqual([64, 0]);
  });

  test("shows each of Aseprite's frames for its own duration", () => {
    const { sprite } = read({ sheet: "art/bat.json", tag: "idle" });
    expect(Array.from({ length: 10 }, (_, tick) => stepAt(sprite, tick)).join("")).toBe("0000001110");
    expect(stepAt(read({ sheet: "art/bat.json", framePeriod: 2 }).sprite, 5)).toBe(2);
  });

  test("that was trimmed and rotated is drawn upright, where it stood", () => {
    const packing = { rotated: true, sourceSize: { w: 40, h: 40 }, spriteSourceSize: { x: 8, y: 0 } };
    const files = { "s.json": JSON.stringify({ frames: [cell(0, packing)], meta: { image: "art/sheet.png" } }) };
    const scenario = collect({ sheet: "s.json", size: 80 }, {}, files);
    expect(contentOf(scenario).images).toMatchObject([{ rect: [0, 0, 16, 32], rotated: true }]);
    expect(drawn(scenario, 1)).toEqual([[0, 208, 276, 64, 32]]);
  });

  test("plays the same once its picture is left out", () => {
    const whole = collect({ image: "art/sheet.png" });
    const { "art/sheet.png": picture, ...files } = whole.files;
    const outcomes = [whole, { ...whole, files }].map((scenario) => {
      const { simulation, world, run } = begin({ ...scenario, capacity: 1024 });
      run(200, FIRE);
      return [world.score, simulation.hash()];
    });
    expect(picture).toBeDefined();
    expect(outcomes[1]).toEqual(outcomes[0]);
    expect(outcomes[0][0]).toBeGreaterThan(0);
  });
});

test.each([
  [0.5, 2],
  [-3, 0],
  [0, -100],
])("a backdrop that scrolls by [%d, %d] covers the field", (dx, dy) => {
  const backdrop = { layers: [{ image: "art/sheet.png", scroll: [dx, dy] }] };
  const tiles = drawn(collect("jelly", { backdrop }), 100);
  const covers = (x, y) => tiles.filter(([, tx, ty, w, h]) => Math.abs(x - tx) < w / 2 && Math.abs(y - ty) < h / 2);
  for (const x of [0.1, 240.1, 479.9]) for (const y of [0.1, 320.1, 639.9]) expect(covers(x, y)).toHaveLength(1);
  const [[, x, y, width, height]] = tiles;
  expect([Math.abs((x - width / 2 - 100 * dx) % 128), Math.abs((y - height / 2 - 100 * dy) % 64)]).toEqual([0, 0]);
});

test("a scenario holds the pictures and music that its level names, and no others", () => {
  const scenario = collect({ sheet: "art/bat.json" }, { music: { file: "tune.wav", loopFrom: 4.5 } });
  expect(
    Object.keys(scenario.files)
      .filter((path) => path in FILES)
      .sort(),
  ).toEqual(["art/bat.json", "art/sheet.png", "tune.wav"]);
  expect(outlineOf(scenario).levels[0].music).toEqual({ file: "tune.wav", loopFrom: 4.5 });
});

describe("a bad file", () => {
  test.each([
    [{ image: "art/shet.png" }, 'level.json:12:18: there is no picture file "art/shet.png".'],
    [{ image: "art/cut.png" }, 'level.json:12:18: "art/cut.png" is truncated'],
    [{ image: "art/text.png" }, 'level.json:12:18: "art/text.png" is not a picture'],
    [{ image: "art/huge.png" }, 'level.json:12:18: "art/huge.png" is 20000 × 1 px, over the limit'],
    [{ image: "tune.wav" }, '"tune.wav" is not a picture file'],
    [{ image: "https://example.com/a.png" }, 'level.json:12:18: "https://example.com/a.png" is an address'],
    [{ image: "//example.com/a.png" }, "is an address"],
    [{ image: "/art/sheet.png" }, "is an absolute path"],
    [{ image: "C:\\art\\sheet.png" }, "is an absolute path"],
    [{ image: "art/sheet.png", rect: [100, 0, 32, 32] }, "level.json:13:17: this frame reaches (132, 32), outside"],
    [{ image: "art/sheet.png", rect: [0, 0, 0, 8] }, "this frame is empty"],
    [{ image: "art/sheet.png", frames: 200 }, "200 frames do not fit"],
    [{ imge: "art/sheet.png" }, 'Did you mean "image"?'],
    [{ size: 9 }, "this sprite has no picture"],
    [
      { sheet: "art/bat.json", tag: "idel" },
      'level.json:13:16: the sheet has no tag or frame "idel". Did you mean "idle"?',
    ],
    [{ sheet: "art/sheet.png" }, "is not a sheet's JSON"],
    [{ sheet: "art/bat.json", image: "art/ねこ 2.svg" }, "art/bat.json:3:3: this frame reaches (32, 16), outside"],
  ])("%j is named with its line", (sprite, message) => {
    expect(() => collect(sprite)).toThrow(message);
  });

  test("does not hide the next", () => {
    const more = {
      music: { file: "text.ogg" },
      backdrop: { layers: [{ image: "a.png" }, { image: "b.png" }] },
      ships: [{ shot: "gun.js" }],
    };
    const { faults } = checkContent("level.json", { read: readerOf(filesFor({ image: "c.png" }, more)) });
    expect(faults.map(({ problem }) => /"(.*?)"/.exec(problem)[1])).toEqual([
      "a.png",
      "b.png",
      "text.ogg",
      "c.png",
      "gun.js",
    ]);
  });

  test("with several wrong fields has each named, a misspelt one only once", () => {
    const text = levelText({ own: { health: -1, score: "many" } }, [{ objcts: [] }]);
    const { faults } = checkContent("level.json", { read: () => text });
    expect(faults.map(({ problem }) => /"(.*?)"/.exec(problem)[1])).toEqual(["objcts", "health", "score"]);
  });
});

test("a game with its own backdrop never wears Abyss's colours, and its text stays readable", () => {
  const variablesOf = (more) => themeVariables(outlineOf(collect("jelly", more)));
  expect(variablesOf({})).toEqual({});
  expect(variablesOf({ backdrop: { colors: ["#102030"] } })["--accent"]).toBe("rgb(255 200 87)");
  expect(variablesOf({ theme: { accent: "#000000", background: "#ffffff" } })).toMatchObject({
    "--accent": "rgb(170 170 170)",
    "--deep": "rgb(64 64 64)",
  });
});
