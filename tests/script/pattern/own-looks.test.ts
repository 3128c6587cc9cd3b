import { expect, test } from "vitest";
import { arena } from "../../../src/arena/arena.ts";
import { FIRST_OWN_STYLE, OWN_COLOR } from "../../../src/engine/looks.ts";
import { createSimulation } from "../../../src/engine/simulation.ts";
import { colorText, hslColor, rgbColor } from "../../../src/script/colors.ts";
import { compilePatterns } from "../../../src/script/compile.ts";
import { faultOf, run, script } from "./support/run.ts";

const PETAL = 'const petal = defineStyle("petal", { image: "./petal.png", radius: 7 });';
/** A class keeps a script out of the compiled subset. */
const TIERS = [
  ["compiled", ""],
  ["interpreted", "new (class {})();"],
];

/** The bullet that a script fires at (100, 100). */
const firedBy = (body, top) => run(script(body, top)).inspector.bulletAt(100, 100, 1);
const signalsOf = (body, top) => run(script(body, top)).world.patterns.signals.map(({ name }) => name);

test.each([
  [hslColor(0, 1, 0.5), "#ff0000"],
  [hslColor(-240, 1, 0.25), "#008000"],
  [hslColor(720 + 210, 0.5, 0.4), "#336699"],
  [hslColor(33, 9, 2), "#ffffff"],
  [rgbColor(-5, 15.6, 999), "#0010ff"],
])("colour %d is %s", (color, text) => expect(colorText(color)).toBe(text));

for (const [tier, opening] of TIERS) {
  test(`${tier}: a shot takes an own style's radius, and an own colour however it is written`, () => {
    const shoot = (fields) => firedBy(`${opening} fire({ x: 100, y: 100, speed: 0, ${fields} });`, PETAL);
    expect(shoot("style: petal, scale: 2")).toMatchObject({ style: FIRST_OWN_STYLE, radius: 14 });
    expect(shoot('style: ["orb", "petal"][tick + 1]')).toMatchObject({ style: FIRST_OWN_STYLE });
    for (const color of [
      '"#336699"',
      "rgb(51, 102, 153 + tick)",
      "hsl(210, 0.5, 0.4)",
      '["red", "#336699"][tick + 1]',
    ]) {
      expect(shoot(`color: ${color}`).color, color).toBe(OWN_COLOR + 0x336699);
    }
    expect(shoot('color: "#AaBbCc"').color).toBe(OWN_COLOR + 0xaabbcc);
  });

  test(`${tier}: styles and colours read back as the strings that they are`, () => {
    const body = `${opening}
      const bullet = fire({ style: petal, color: rgb(255, 0, tick) });
      const texts = ["#ff0000", "#FF0000", "red"];
      signal(bullet.style);
      if (bullet.color === "#ff0000" && bullet.color === texts[tick] && hsl(0) === bullet.color) signal("equal");
      if (bullet.color !== texts[tick + 1] && bullet.color !== texts[tick + 2]) signal("unequal");
      bullet.color = "blue";
      bullet.style = "orb";
      signal(bullet.color);
      signal(bullet.style);`;
    expect(signalsOf(body, PETAL)).toEqual(["petal", "equal", "unequal", "blue", "orb"]);
  });

  test(`${tier}: a bullet's script can be handed a style and a colour`, () => {
    const body = `${opening}
      const [style, color, written] = [petal, hsl(120 + tick), ["#00FF00"][tick]];
      fire({ x: 100, y: 100, speed: 0, script: function* () {
        self.style = style;
        self.color = written;
        if (self.color === color && color === "#00ff00") signal(style, param("n", 2));
      } });`;
    const { inspector, world } = run(script(body, PETAL), 2);
    expect(inspector.bulletAt(100, 100, 1)).toMatchObject({ style: FIRST_OWN_STYLE, color: OWN_COLOR + 0x00ff00 });
    expect(world.patterns.signals).toMatchObject([{ name: "petal", value: 2 }]);
  });

  test(`${tier}: a computed colour is a string like any other`, () => {
    const body = `${opening}
      for (let hue = 0; hue < 360; hue += 120) fire({ color: hsl(hue), tag: hsl(hue) });
      cancel("#00ff00");
      for (const bullet of bullets()) if (bullet.color < "#f") signal(bullet.tag);`;
    expect(signalsOf(body)).toEqual(["#0000ff"]);
  });

  test(`${tier}: a parameter's name may be computed`, () => {
    const source = script(`${opening} for (const name of ["a", "b"]) signal(name, param(name, 1));`);
    expect(run(source, 1, { params: { b: 5 } }).world.patterns.signals).toMatchObject([{ value: 1 }, { value: 5 }]);
  });

  test(`${tier}: a parameter comes from the scenario, and an own sound is an event below 0`, () => {
    const source = script(
      `${opening} signal("got", param("n", 1)); sound(b);`,
      'defineSound("a", "a.ogg"); const b = defineSound("b", "b.ogg");',
    );
    const simulation = createSimulation(
      arena,
      { entry: "a.js", files: { "a.js": source }, params: { n: 4 }, capacity: 64 },
      { frames: 1 },
    );
    simulation.step();
    expect(simulation.world.patterns.signals).toMatchObject([{ value: 4 }]);
    expect(simulation.events.data[0]).toBe(-2);
  });

  test.each([
    ['fire({ style: "petl" });', 'Did you mean "petal"?'],
    ['fire({ color: "#ff00" });', '"#rrggbb"'],
    ['fire({ style: ["ball", "leaf"][tick + 1] });', 'no style "leaf"'],
    ["fire({ color: hsl(0 / tick) });", "NaN"],
    ['defineStyle("late", { image: "a.png", radius: 1 });', "top level"],
  ])(`${tier}: %s is an error at its line`, (line, problem) => {
    const fault = faultOf(() => run(script(`${opening}\n${line}`, PETAL)));
    expect(fault).toMatchObject({ place: { line: 2 }, problem: expect.stringContaining(problem) });
  });
}

test.each([
  ['defineStyle("a", { image: "a.png" });', "no radius"],
  ['defineStyle("a", { image: "a.png", radius: 1, frame: 2 });', 'Did you mean "frames"?'],
  ['defineStyle("a", { image: "a.png", radius: 1, points: "north" });', '"up", "down"'],
  ['defineStyle("a", { image: "a.png", radius: rank });', "must be written out"],
  ['defineStyle("a", { image: "https://example.invalid/a.png", radius: 1 });', "not a file of this project"],
  ['defineStyle("a", { image: "a.gif", radius: 1 });', "PNG, WebP, JPEG or SVG"],
  ['defineStyle("orb", { image: "a.png", radius: 1 });', "is a stock style"],
  ['defineSound("a", "a.ogg"); defineSound("a", "b.ogg");', "defined already"],
  ['param("a", 1, { least: 0 });', 'no field "least"'],
])("%s is refused before the run", (line, problem) => {
  const fault = faultOf(() => compilePatterns(["a.js"], { "a.js": script("", `\n${line}`) }));
  expect(fault).toMatchObject({ place: { line: 2 }, problem: expect.stringContaining(problem) });
});

test("patterns share the number of a style that they import, and keep apart two of one name", () => {
  const own = (radius) => `import "./lib.js"; defineStyle("own", { image: "o.png", radius: ${radius} });`;
  const reads = 'param("speed", -2, { min: -4, max: 4 }); param("speed", 0);';
  const files = { "lib.js": script("", PETAL), "a.js": script(reads, own(1)), "b.js": script("", own("2 * 1.5")) };
  const { styles, params } = compilePatterns(["a.js", "b.js"], files);
  expect(styles.map(({ name, radius }) => `${name} ${radius}`)).toEqual(["petal 7", "own 1", "own 3"]);
  expect(params).toMatchObject([{ name: "speed", fallback: -2, min: -4, max: 4 }]);
});
