import { describe, expect, test } from "vitest";
import { positions, simulate, stepped } from "../../support/arena.ts";
import { down, file, repeat, run, SHOT, speeds } from "../../support/bulletml.ts";

describe("formulas", () => {
  test.each([
    ["-(-2)", 2],
    ["1 + 2 * 3 - 8 / 4 / 2", 6],
    ["1--.5", 1.5],
    ["$rank * 4 + $7", 3],
    [Array(4000).fill("0.125").join("+").concat("-497"), 3],
  ])("%# gives its value", (formula, value) => {
    expect(speeds(file(down(formula)))).toEqual([value]);
  });

  test("$rand is drawn afresh from the seeded stream", () => {
    const source = file(repeat(3, down("$rand")));
    expect(new Set(speeds(source, { seed: 1 })).size).toBe(3);
    expect(speeds(source, { seed: 1 })).toEqual(speeds(source, { seed: 1 }));
    expect(speeds(source, { seed: 1 })).not.toEqual(speeds(source, { seed: 2 }));
    expect(speeds(source, { rand: 0.25 })).toEqual([0.25, 0.25, 0.25]);
  });

  test.each([
    ["5 ^ 2", /:2:\d+: .*"\^"/],
    ["sin 30", /sin needs parentheses/],
    ["tan(30)", /no functions but sin and cos/],
    ["$loop.idx", /Did you mean "\$loop.index"/],
    ["+1", /unary/],
    ["1e3", /exponents/],
    ["$rnak", /Did you mean "\$rank"/],
    ["$10", /no variable "\$10"/],
    ["rank", /Write \$rank/],
    ["", /<speed> is empty/],
    ["2 *\n\n)", /:4:1: /],
    ["1/0", /at tick 0, speed is Infinity/],
    ["0/0", /speed is NaN/],
  ])("%j is an error", (formula, message) => {
    expect(() => run(file(down(formula)))).toThrow(message);
  });
});

describe("time", () => {
  const firedByTick = (source, ticks) => {
    const simulation = simulate(source);
    return Array.from({ length: ticks }, () => stepped(simulation, 1).world.bullets.fired);
  };

  test("waits are truncated, and a repeat runs at least once", () => {
    expect(firedByTick(file(`${SHOT}<wait>0.9</wait>${repeat(0, SHOT)}<wait>2.9</wait>${SHOT}`), 4)).toEqual([
      2, 2, 3, 3,
    ]);
  });

  test("a wait longer than a lap of the timing wheel ends on time", () => {
    expect(firedByTick(file(`<wait>2048</wait>${SHOT}`), 2049).indexOf(1)).toBe(2048);
  });

  test("a change runs without its script, and outlives it", () => {
    const simulation = run(
      file(down(0, "<action><changeSpeed><speed>4</speed><term>4</term></changeSpeed></action>")),
      8,
    );
    expect([positions(simulation), simulation.world.patterns.threads]).toEqual([
      [[240, 160 + 1 + 2 + 3 + 4 + 4 + 4]],
      0,
    ]);
  });

  test("a culled bullet's sleeping script goes with it", () => {
    const simulation = run(file(down(100, "<action><wait>9999</wait></action>")), 3);
    expect(simulation.world.patterns.threads).toBe(1);
    expect(stepped(simulation, 6).world.patterns.threads).toBe(0);
  });

  test("only aiming counts as reading the player", () => {
    expect(run(file(down(1))).inspector.playerWasRead).toBe(false);
    expect(run(file(`<wait>3</wait>${SHOT}`), 9).inspector.playerReadAt).toBe(3);
  });
});

describe("limits", () => {
  test.each([SHOT, "<wait>1</wait>"])("references nest 64 deep, and no deeper, round %s", (inside) => {
    const chain = (depth) =>
      file(
        '<actionRef label="1"/>',
        Array.from(
          { length: depth },
          (_, i) =>
            `<action label="${i + 1}">${i + 1 < depth ? `<actionRef label="${i + 2}"/>` : inside}${SHOT}</action>\n`,
        ).join(""),
      );
    expect(run(chain(64)).world.bullets.fired).toBeGreaterThanOrEqual(64);
    expect(() => run(chain(65))).toThrow(/:66:\d+: .*limit of 64/);
  });

  test("a tail reference after a wait is a loop, but not without the wait", () => {
    const looping = (wait) =>
      file(
        '<actionRef label="a"/>',
        `<action label="a">${SHOT}<actionRef label="pause"/><actionRef label="a"/></action><action label="pause"><wait>${wait}</wait></action>`,
      );
    expect(run(looping(1), 500).world.bullets.fired).toBe(500);
    expect(() => run(looping(0))).toThrow(/limit of 64/);
  });

  test("elements and formulas nest 200 deep, and no deeper", () => {
    const elements = (depth) => file(`${"<action>".repeat(depth - 4)}${SHOT}${"</action>".repeat(depth - 4)}`);
    const formula = (depth) => file(down(`${"(1*".repeat(depth)}2${")".repeat(depth)}`));
    expect([run(elements(200)).world.bullets.fired, speeds(formula(200))]).toEqual([1, [2]]);
    for (const source of [elements(201), elements(100_000), formula(201), formula(100_000)])
      expect(() => run(source)).toThrow(/:2:\d+: .*limit of 200/);
  });

  test("a file may have 2 MiB, and no more", () => {
    const padded = (bytes) => file(SHOT).padEnd(bytes);
    expect(run(padded(2 ** 21)).world.bullets.fired).toBe(1);
    expect(() => run(padded(2 ** 21 + 1))).toThrow(/limit of 2 MiB/);
  });

  test("the step limit blames the endless loop, not the finite one inside it", () => {
    expect(() => run(file(`\n${repeat(1e9, `\n${repeat(1000, "")}`)}`))).toThrow(/^test\.xml:3:1: .*steps/);
  });

  test("a huge finite direction is no fault", () => {
    expect(run(file(`<fire><direction>${"9".repeat(30)}</direction><bullet/></fire>`)).world.bullets.count).toBe(1);
  });
});

describe("mistakes", () => {
  test.each([
    ['<fire><direction type="absolut">1</direction><bullet/></fire>', /no type "absolut". Did you mean "absolute"/],
    ["<fire/>", /<fire> has no <bullet>/],
    ["<changeSpeed><speed>1</speed></changeSpeed>", /has no <term>/],
    ["<repeat><action/></repeat>", /has no <times>/],
    ["<actionRef/>", /has no label/],
    ["<!-- open", /comment never ends/],
  ])("%s", (inside, message) => {
    expect(() => simulate(file(inside))).toThrow(message);
  });

  test("an unknown label is a warning until it is executed, and stays text", () => {
    const simulation = simulate(file('<wait>5</wait><actionRef label="`);throw 1;//{0}"/>'));
    expect(simulation.warnings).toEqual([expect.stringMatching(/^test\.xml:2:\d+: warning: no <action>/)]);
    stepped(simulation, 5);
    expect(() => simulation.step()).toThrow('at tick 5, no <action> has the label "`);throw 1;//{0}"');
  });
});
