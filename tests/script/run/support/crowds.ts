/** Generates patterns, in both languages, whose bullets run scripts that affect each other. Some of them fail. */
import fc from "fast-check";

function chooser(choices) {
  let position = 0;
  const below = (n) => (choices[position++] ?? 0) % n;
  const pick = (options) => options[below(options.length)];
  const times = (count, write) => Array.from({ length: count }, (_, index) => write(index));
  return { below, pick, times };
}

const COUNT = 3;

/** With `solitary`, scripts touch little but their own bullets, so that helper threads can take them. */
function writePattern(choices, solitary) {
  const { below, pick, times } = chooser(choices);

  function number(scope, depth = 2) {
    const sub = () => number(scope, depth - 1);
    const leaves = ["1", "0.5", "7", "-3", "a", "b", "n", "shared", "tick", "rank", "self.angle", "self.speed"];
    const rare = [
      "self.x",
      "self.turn",
      "player.x",
      "aim()",
      "table[(n >>> 0) % 4]",
      "Math.random()",
      "self.scale",
      "self.alpha",
    ];
    if (depth === 0) return pick(below(3) ? leaves : solitary ? rare : [...rare, "(last ? last.y : 0)"]);
    return pick([
      () => number(scope, 0),
      () => `(${sub()} ${pick(["+", "-", "*"])} ${sub()}) % 97`,
      () => `${pick(["sin", "cos", "Math.sin", "Math.cos", "Math.abs", "Math.floor", "Math.atan"])}(${sub()})`,
      () => `(${sub()} < ${sub()} ? ${sub()} : ${sub()})`,
      () => (scope.helpers > 0 ? `helper${below(scope.helpers)}(${sub()})` : sub()),
    ])();
  }

  const wait = (scope) => pick(["yield;", "yield;", "yield 2;", "yield n % 3;", `yield ${number(scope, 1)} % 4;`]);

  const visit = (scope) =>
    pick([
      () => `other.${pick(["angle", "turn", "y"])} += ${number(scope, 1)} % 3;`,
      () => `nudge(other, ${number(scope, 1)});`,
      () => `a = (a + other.x + aim(self, other)) % 40;`,
      () => `if (other.speed < Math.random()) ${pick(["continue;", "break;", "other.vanish();", "last = other;"])}`,
      () => "shared = (shared + 1) % 50;",
    ])();

  function statement(scope, depth) {
    const value = () => number(scope);
    const later = () => `g${scope.index + 1 + below(COUNT - scope.index - 1)}(${value()}, n + 1)`;
    const own = [
      () => `${pick(["a", "b"])} = ${value()};`,
      () => `self.${pick(["angle", "angle", "turn", "driftX", "x", "scale", "alpha"])} += ${value()};`,
      () => `self.${pick(["speed", "accel"])} = ${value()} % 2;`,
      () => `self.${pick(["scale", "alpha"])} = Math.abs(sin(${value()}));`,
      () => `self.color = a < b ? "red" : "blue";`,
    ];
    const social = [
      () => `shared = (shared + ${value()}) % 50;`,
      () => `table[(n >>> 0) % 4] = ${value()};`,
      () => `if (last) last.angle += ${value()};`,
      () => `if (n % 5 === 1) last = fire({ angle: ${value()}, tag: "mark" });`,
      () => `if (n % 9 === 2) for (const other of bullets({ tag: "mark" })) other.speed = other.speed * 0.5 + a % 1;`,
      () =>
        `if (n % 4 === 0) for (const other of bullets(${pick(["", '{ tag: "mark" }'])})) { ${times(2, () => visit(scope)).join(" ")} }`,
      () => `if (tick % 11 === n) last?.vanish();`,
    ];
    const occasional = [
      () => `if (${value()} > 20) self.vanish();`,
      () => `if (tick % 7 === 3) tween(self, { ${pick(["angle", "speed", "x"])}: ${value()} % 3 }, 3);`,
      () => `if (tick % 9 === n % 9) fire({ angle: ${value()}, speed: 30 });`,
      () => `if (${value()} > 9) return a;`,
    ];
    const waiting = [() => wait(scope), () => wait(scope)];
    const calls = [
      () => `b = yield* ${later()};`,
      () => `if (tick < 12) fork(() => ${later().replace(/\(.*/s, "(2, 3)")});`,
      () =>
        `if (tick < 12) ring(2, { speed: 2, delay: ${below(2)}, script: (i) => ${later().replace(/\(.*/s, "(1, i)")} });`,
    ];
    const compound = [
      () => `if (Math.random() < 0.5) { ${pick(own)()} } else { ${pick(own)()} }`,
      () => `if (${value()} < ${value()}) { ${block(scope, depth - 1)} } else { ${block(scope, depth - 1)} }`,
      () =>
        `for (let i = 0; i < ${2 + below(4)}; i++) { ${block(scope, depth - 1)} ${scope.waits ? wait(scope) : ""} }`,
      () => `{ const kept = [a, b, 3]; kept[(n >>> 0) % 3] = ${value()}; ${block(scope, 0)} a = kept[1]; }`,
    ];
    return pick([
      ...own,
      ...own,
      ...(solitary ? [] : social),
      ...occasional,
      ...(scope.waits ? waiting : []),
      ...(scope.waits && scope.index < COUNT - 1 ? calls : []),
      ...(depth > 0 ? [...compound, ...compound] : []),
    ])();
  }

  const block = (scope, depth) => times(1 + below(3), () => statement(scope, depth)).join("\n");

  const helpers = times(2, (index) => {
    const body = block({ helpers: index, waits: false }, 0);
    return `function helper${index}(a) { let b = 2; const n = a & 7; ${body} return a + b; }`;
  });
  const generators = times(COUNT, (index) => {
    const scope = { helpers: 2, waits: true, index };
    const again = !solitary && below(8) === 1 ? `if (n % 4 !== 3) yield* g${index}(a, n + 1);` : "";
    const fails = below(3)
      ? ""
      : `if (tick > 9 && n > 1) ${pick(["self.speed = 1 / 0;", "yield 1 / 0;", "b = table[n + 3];"])}`;
    const forever = below(2) ? `for (;;) { ${block(scope, 1)} ${fails} yield; }` : "";
    const start = pick(["(a, n) { let b = 1;", "(first, n) { let b = n; let a = first + 1;"]);
    return `function* g${index}${start} ${block(scope, 2)} ${again} ${forever} return b; }`;
  });
  const rings = times(1 + below(2), () => {
    const script = `(i) => g${below(COUNT)}(${pick(["i", "tick"])}, i)`;
    return `ring(${pick([2, 7, 30])}, { angle: tick, tag: "${pick(["", "mark"])}", speed: ${pick([1, 25])}, script: ${script} });`;
  });
  return `import { aim, bullets, cos, fire, fork, player, rank, ring, self, sin, tick, tween } from "hailstorm/pattern";
let shared = 0;
let last = null;
const table = [1, 2, 3, 4];
const nudge = (body, by) => { body.angle = body.angle * 0.5 + by; };
${[...helpers, ...generators].join("\n")}
export default function* () {
  last = fire();
  for (let i = 0; i < 5; i++) { ${rings.join(" ")} shared++; table[i % 4]++; yield ${1 + below(2)}; }
  ${solitary ? "" : `for (let a = 0, b = 1, n = 2; ; ) { for (const other of bullets()) { ${visit({ helpers: 2 })} } yield; }`}
}`;
}

function writeBulletML(choices) {
  const { below, pick, times } = chooser(choices);
  const value = () => pick(["1", "2", "5", "$1", "$rand*4", "30*$rand-9", "1+$rank", "$1+1"]);
  const typed = (name, types) => `<${name} type="${pick(types)}">${value()}</${name}>`;
  const direction = () => typed("direction", ["aim", "absolute", "relative", "sequence"]);
  const speed = () => typed("speed", ["absolute", "relative", "sequence"]);
  const term = () => `<term>${value()}</term>`;
  const reference = (kind, index) => `<${kind}Ref label="${kind}${index}"><param>${value()}</param></${kind}Ref>`;

  function command(index, depth) {
    const later = () => index + 1 + below(COUNT - index - 1);
    const options = [
      () => `<wait>${value()}</wait>`,
      () => "<wait>1</wait>",
      () => `<changeDirection>${direction()}${term()}</changeDirection>`,
      () => `<changeSpeed>${speed()}${term()}</changeSpeed>`,
      () => `<accel>${typed("vertical", ["absolute", "relative"])}${term()}</accel>`,
      () => `<fire>${direction()}<speed>20</speed><bullet/></fire>`,
      () => (below(3) ? "" : "<vanish/>"),
    ];
    if (index < COUNT - 1) {
      options.push(
        () => reference("action", later()),
        () => `<fire>${direction()}${reference("bullet", later())}</fire>`,
      );
    }
    if (depth > 0)
      options.push(() => `<repeat><times>3</times><action>${commands(index, depth - 1)}</action></repeat>`);
    return pick(options)();
  }

  const commands = (index, depth) => times(1 + below(3), () => command(index, depth)).join("\n");
  const definitions = times(COUNT, (index) => {
    const ending = pick(["", "", `<wait>${value()}</wait>${reference("action", index + below(COUNT - index))}`]);
    const second = below(3) ? "" : `<action>${commands(index, 0)}</action>`;
    return `<action label="action${index}">${commands(index, 1)}${ending}</action>
<bullet label="bullet${index}">${speed()}${reference("action", index)}${second}</bullet>`;
  });
  const tops = times(1 + below(2), (index) => {
    const fire = () => `<fire>${direction()}${reference("bullet", below(COUNT))}</fire>`;
    const volley = `<repeat><times>6</times><action>${fire()}${below(2) ? fire() : ""}</action></repeat><wait>2</wait>`;
    return `<action label="top${index}"><repeat><times>3</times><action>${volley}</action></repeat></action>`;
  });
  return `<bulletml>\n${[...tops, ...definitions].join("\n")}\n</bulletml>`;
}

const choices = fc.array(fc.noBias(fc.nat(9999)), { maxLength: 1200, size: "max" });

export const patterns = choices.map((each) => writePattern(each, false));
export const solitaryPatterns = choices.map((each) => writePattern(each, true));
export const bulletMLs = choices.map(writeBulletML);
