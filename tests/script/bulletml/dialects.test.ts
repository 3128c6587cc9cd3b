import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { STYLES } from "../../../src/engine/looks.ts";
import { compileBulletML } from "../../../src/script/bulletml/compile-bulletml.ts";
import { colorText } from "../../../src/script/colors.ts";
import { positions, simulate, stepped } from "../../support/arena.ts";
import { down, file, repeat, run, SHOT, speeds } from "../../support/bulletml.ts";

const FOLDER = new URL("../../fixtures/bulletml/dialects/", import.meta.url);
const rounded = (source, ticks) => positions(run(source, ticks)).map((point) => point.map((at) => at.toFixed(2)));

test.each(readdirSync(FOLDER).filter((name) => name.includes(".plain")))("a dialect's file moves as %s", (name) => {
  const [plain, own] = [name, name.replace(".plain", "")].map((each) => readFileSync(new URL(each, FOLDER), "utf8"));
  expect(rounded(own, 60).length).toBeGreaterThan(3);
  expect(rounded(own, 60)).toEqual(rounded(plain, 60));
});

describe("go-bulletml's formulas", () => {
  test.each([
    ["1 + 7.9 % 4.5 * 2", 7],
    ["3 + -7 % 4", 0],
    ["4 * sin(30) + 2 * -cos(45 + 135)", 4],
    ["$direction / 90 + $speed", 2],
    ["5 + $loop.index", 5],
  ])("%s is %d", (formula, value) => expect(speeds(file(down(formula)))[0]).toBeCloseTo(value, 4));

  test("$loop.index is the innermost loop's, through references, and the outer one's again after it", () => {
    const inner = repeat("1 + $loop.index", '<fireRef label="f"><param>10</param></fireRef>');
    const definition = down("$1 + $loop.index").replace("<fire>", '<fire label="f">');
    expect(speeds(file(repeat(2, inner + down("20 + $loop.index")), definition))).toEqual([10, 20, 10, 11, 21]);
  });

  test("a bullet keeps the $loop.index that it was fired with", () => {
    const later = `<action><wait>1</wait>${down("$loop.index")}<vanish/></action>`;
    expect(positions(run(file(repeat(3, down(0, later))), 4)).map(([, y]) => y - 160)).toEqual([0, 1, 2]);
  });

  test("$direction and $speed include accel", () => {
    const drift = "<accel><horizontal>3</horizontal><term>1</term></accel><wait>2</wait>";
    const twin = '<fire><direction type="absolute">$direction</direction><speed>$speed</speed><bullet/></fire>';
    const source = file(down(4, `<action>${drift}${twin}</action>`));
    const [[, [x0, y0]], [, [x1, y1]]] = [6, 7].map((ticks) => positions(run(source, ticks)));
    expect([x1 - x0, y1 - y0]).toEqual([expect.closeTo(3, 3), expect.closeTo(4, 3)]);
  });
});

describe("Xmas Hell's looks", () => {
  const color = (red, green, blue, more = "") =>
    `<color><red>${red}</red><green>${green}</green><blue>${blue}</blue>${more}</color>`;
  const fadeTo = (to, term) => `<changeColor>${to}<term>${term}</term></changeColor>`;
  function lookAt(source, ticks) {
    const { style, color, alpha, scale, radius } = run(source, ticks).inspector.bulletAt(240, 160, 0);
    return { style: STYLES[style], color: colorText(color), alpha, scale, radius };
  }

  test("a bullet's win over its fire's, and no shot keeps those of the last", () => {
    const bullet = `<bullet label="b"><speed>0</speed><sprite>$1</sprite>${color(1, 0.2, "$rank", "<alpha>0.5</alpha>")}</bullet>`;
    const fire = '<fire><sprite>0</sprite><scale>3</scale><bulletRef label="b"><param>8</param></bulletRef></fire>';
    expect(lookAt(file(fire, bullet), 2)).toEqual({
      style: "star",
      color: "#ff3380",
      alpha: 0.5,
      scale: 3,
      radius: 12,
    });
    expect(lookAt(file(fire + down(0), bullet), 2)).toMatchObject({ style: "ball", alpha: 1, scale: 1, radius: 4 });
  });

  test("changes go in a straight line, and keep the channels that they leave out", () => {
    const grow = '<changeScale><scale type="relative">2</scale><term>4</term></changeScale>';
    const fade = fadeTo("<color><red>0</red><alpha>0</alpha></color>", 4);
    const source = file(down(0, `${color(0.8, 1, 0)}<action>${grow}${fade}</action>`));
    expect(lookAt(source, 4)).toMatchObject({ color: "#66ff00", alpha: 0.5, scale: 2 });
    expect(lookAt(source, 20)).toMatchObject({ color: "#00ff00", alpha: 0, scale: 3 });
  });

  test("a new changeColor ends the last", () => {
    const fades = `${fadeTo(color(1, 0, 0), 50)}<wait>3</wait>${fadeTo(color(0, 0, 1), 2)}`;
    expect(lookAt(file(down(0, `<action>${fades}</action>`)), 60).color).toBe("#0000ff");
  });

  test("$rand in a look varies, and leaves the motion as it is", () => {
    const spray = (looks) => file(repeat(9, down("$rand", looks)));
    const radii = new Set();
    run(spray("<scale>1 + $rand</scale>")).inspector.forEachBullet((_x, _y, radius) => radii.add(radius));
    expect(radii.size).toBe(9);
    expect(speeds(spray(`${color("$rand", 0, 0)}<scale>1 + $rand</scale>`))).toEqual(speeds(spray("")));
  });
});

test.each([
  ["$rank - 0.5", 1],
  ["0", 1],
  ["1", 0],
])("a <times> of %s is told %i times in a profiled run", (times, count) => {
  const simulation = stepped(simulate(file(repeat(3, repeat(times, SHOT))), {}, { profile: true }), 2);
  const { mistakes } = simulation.inspector.profile().audit;
  expect(mistakes.map((mistake) => JSON.stringify(mistake))).toEqual(
    Array(count).fill(expect.stringContaining("at least once")),
  );
});

test.each([
  ['<py:tag xmlns:py="x">a</py:tag>', /:2:\d+: <py:tag> is an extension/],
  ["<py:wiat/>", /<py:wiat> is an extension/],
  ['<trigger name="boom"/>', /<trigger> is an extension/],
  ["<teleport/>", /no element <teleport>. If it is another dialect's extension/],
  ["<wiat/>", /Did you mean "wait"/],
])("%s is refused", (element, message) => expect(() => simulate(file(element))).toThrow(message));

describe("a long list of commands", () => {
  const PAIR = `${down("$1 + $loop.index")}<wait>1</wait>`;
  const looping = (body) => {
    const again = '<actionRef label="long"><param>0.25</param></actionRef>';
    return file(again, `<action label="long">${repeat(2, body)}${SHOT.repeat(120)}<wait>1</wait>${again}</action>`);
  };

  test("keeps its parameters and its timing, and a reference at its end is still a loop", () => {
    const short = looping(`<action>${PAIR.repeat(30)}</action>`.repeat(2));
    expect(positions(run(looping(PAIR.repeat(60)), 130))).toEqual(positions(run(short, 130)));
    expect(run(looping(PAIR), 300).world.bullets.fired).toBe(100 * 122);
  });

  test("becomes short functions, which load in linear time", () => {
    const { functions } = compileBulletML("a.xml", file(`${SHOT}<wait>1</wait>`.repeat(3000)));
    expect(Math.max(...functions.map(({ body }) => body.length))).toBeLessThan(300);
    expect(rounded(file(`${SHOT}<wait>1</wait>`.repeat(3000)), 40)).toEqual(
      rounded(file(repeat(3000, `${SHOT}<wait>1</wait>`)), 40),
    );
  });
});
