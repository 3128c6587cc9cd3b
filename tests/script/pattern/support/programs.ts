/** Generates programs in the subset. Each is well shaped and ends, and none relies on inexact `Math` functions. */
import fc from "fast-check";

const NUMBERS = [
  "0",
  "1",
  "2",
  "3",
  "7",
  "0.5",
  "0.1",
  "255",
  "1e9",
  "(-0)",
  "(-1)",
  "(-2.5)",
  "4294967297",
  "rank",
  "tick",
];
const OPERATORS = ["+", "+", "-", "-", "*", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>"];
const COMPARISONS = ["<", "<=", ">", ">=", "===", "!==", "==", "!="];
const MATH = ["abs", "floor", "ceil", "round", "trunc", "sign", "sqrt", "fround", "clz32"];
const TYPES = ["number", "number", "number", "boolean", "string", "point", "list", "grid"];

/** Writes one program, taking each decision from `choices`. When they run out it takes the simplest option. */
function writeProgram(choices) {
  let [position, names] = [0, 0];
  const below = (n) => (choices[position++] ?? 0) % n;
  const pick = (options) => options[below(options.length)];
  const times = (count, write) => Array.from({ length: count }, write);

  /** A scope's `variables` are { name, type, mode }, where mode is "const", "let", "shared" or "table". */
  const visible = (scope, test) => scope.variables.filter(test);
  const assignable = (scope, type) =>
    visible(scope, (v) => v.type === type && (v.mode === "let" || v.mode === "shared"));
  const insideClosure = (scope) => ({
    ...scope,
    variables: visible(scope, (v) => v.mode === "const" || v.mode === "shared" || v.top),
    waits: false,
    loops: [],
  });
  const adding = (scope, ...variables) => ({ ...scope, variables: [...scope.variables, ...variables] });

  function expression(type, scope, depth) {
    const sub = (wanted = "number") => expression(wanted, scope, depth - 1);
    const index = (length) => `(${sub()} >>> 0) % ${length}`;
    const target = (wanted) => pick(assignable(scope, wanted)).name;
    const cell = () => {
      const { name, type: kind } = pick(visible(scope, (v) => v.mode === "table"));
      return kind === "record" ? `${name}.${pick(["a", "b"])}` : `${name}[${index(`${name}.length`)}]`;
    };
    const named = visible(scope, (v) => v.type === type).map(
      ({ name }) =>
        () =>
          name,
    );
    const literal = {
      number: () => pick(NUMBERS),
      boolean: () => pick(["true", "false"]),
      string: () => pick(['""', '"a"', '"b"']),
      point: () =>
        (below(2) ? `{ x: ${sub()}, y: ${sub()} }` : `({ y: ${sub()}, x: ${sub()} })`).replace(/^\{.*/s, "($&)"),
      list: () => `[${times(3, () => sub())}]`,
      grid: () => `[${times(4, () => sub("list"))}]`,
    }[type];
    if (depth <= 0) return pick([...named.slice(-4), ...(named.length > 0 && type === "grid" ? [] : [literal])])();

    const callable = scope.functions.filter((f) => f.result === type && (scope.waits || !f.waits));
    const options = [
      literal,
      ...named.slice(-2),
      () => `(${sub(pick(["boolean", "number", "string"]))} ? ${sub(type)} : ${sub(type)})`,
      () => `(${target(type)} = ${sub(type)})`,
      () => `(${sub()}, ${sub(type)})`,
      () => {
        const parameter = { name: `v${names++}`, type: pick(TYPES), mode: "const" };
        const body = expression(type, adding(insideClosure(scope), parameter), depth - 1);
        return `((${parameter.name}) => ${body})(${sub(parameter.type)})`;
      },
      ...callable.slice(-3).map((f) => () => {
        const call = `${f.name}(${[f.recursive ? "2" : [], f.parameters.map((wanted) => sub(wanted))].flat()})`;
        return f.waits ? `(yield* ${call})` : call;
      }),
    ];
    const logical = () => `(${sub(type)} ${pick(["&&", "||", "??"])} ${sub(type)})`;
    const arithmetic = () => `(${sub()} ${pick(OPERATORS)} ${sub()})`;
    const own = {
      number: [
        ...[arithmetic, arithmetic, arithmetic, logical, cell],
        () => `(${pick(["-", "~", "+"])} ${sub(pick(["number", "boolean"]))})`,
        () => `Math.${pick(MATH)}(${sub()})`,
        () => `Math.${pick(["min", "max"])}(${sub()}, ...${sub("list")})`,
        () => `(${below(2) ? target(type) : cell()} ${pick([...OPERATORS, "||", "&&"])}= ${sub()})`,
        () => (below(2) ? `(${target(type)}${pick(["++", "--"])})` : `(${pick(["++", "--"])}${cell()})`),
        () => `${sub("point")}.${pick(["x", "y"])}`,
        () => `${sub("list")}[${index(3)}]`,
        () => `random(${sub()}, ${sub()})`,
      ],
      boolean: [
        logical,
        () => `(${sub()} ${pick(COMPARISONS)} ${sub()})`,
        () => `(${sub("string")} === ${sub("string")})`,
        () => `(!${sub(pick(TYPES))})`,
      ],
      string: [logical],
      point: [() => `({ ...${sub("point")}, ${pick(["x", "y"])}: ${sub()} })`],
      list: [() => `${sub("grid")}[${index(4)}]`, () => `[${sub()}, ...[${sub()}, ${sub()}]]`],
      grid: [],
    };
    return pick([...options, ...own[type]])();
  }

  function shown(type, code) {
    if (type === "string") return `show(${code} === "a");`;
    if (type === "point") return `{ const { x, y } = ${code}; show(x); show(y); }`;
    if (type === "list") return `for (const item of ${code}) show(item);`;
    return type === "grid" ? `for (const [first, , last] of ${code}) show(first - last);` : `show(${code});`;
  }

  /** Returns the statement, and adds what it declares to `scope`. */
  function statement(scope, depth) {
    const value = (type = "number") => expression(type, scope, 2);
    const type = pick(TYPES);
    const name = `v${names++}`;
    const declare = (code, variable) => {
      scope.variables.push({ name, type, ...variable });
      return code;
    };
    const loopBody = (...variables) =>
      block({ ...adding(scope, ...variables), loops: [...scope.loops, name] }, depth - 1);
    const simple = [
      () => shown(type, value(type)),
      () => shown(type, value(type)),
      () => declare(`const ${name} = ${value(type)};`, { mode: "const" }),
      () => declare(`let ${name} = ${value(type)};`, { mode: "let" }),
      () => declare(`const ${name} = Array(3).fill(${value()}); ${name}[1] = 5;`, { type: "cells", mode: "table" }),
      () => `${pick(assignable(scope, type)).name} = ${value(type)};`,
      () => `[${times(2, () => pick(assignable(scope, "number")).name)}] = ${value("list")};`,
      () => `${value()};`,
      () => (scope.waits ? `yield ${pick(["", "0", "2"])};` : ";"),
      () =>
        scope.loops.length ? `if (${value("boolean")}) ${pick(["break", "continue"])} ${pick(scope.loops)};` : ";",
      () => (scope.result ? `if (${value("boolean")}) return ${value(scope.result)};` : ";"),
    ];
    const compound = [
      () => `if (${value(type)}) ${block(scope, depth - 1)} else ${block(scope, depth - 1)}`,
      () =>
        `${name}: for (let ${name} = 0; ${name} < 2; ${name}++) ${loopBody({ name, type: "number", mode: "const" })}`,
      () => `${name}: for (const ${name} of ${value("list")}) ${loopBody({ name, type: "number", mode: "const" })}`,
      () => `let ${name} = 0; ${name}: do ${loopBody()} while (++${name} < 2);`,
      () => {
        const clauses = ["case 0:", `case ${value()}:`, "case 1:"].toSpliced(below(4), 0, "default:");
        const written = clauses.map((head) => `${head} ${block(scope, depth - 2)} ${pick(["", "break;"])}`);
        return `switch (${value()} & 3) { ${written.join(" ")} }`;
      },
      () => `fork(function* () ${block({ ...insideClosure(scope), waits: true, result: undefined }, depth - 1)});`,
    ];
    return pick(depth > 0 ? [...simple, ...compound] : simple)();
  }

  function statements(scope, count, depth) {
    return times(count, () => statement(scope, depth)).join("\n");
  }

  const block = (scope, depth) => `{ ${statements(adding(scope), 1 + below(2), depth)} }`;

  function declareFunction(top) {
    const f = { name: `f${names++}`, result: pick(TYPES), waits: below(3) === 1, recursive: below(3) === 1 };
    const parameters = times(below(3), () => ({
      name: `v${names++}`,
      type: pick(TYPES),
      mode: pick(["const", "let"]),
    }));
    const scope = { ...adding(top, ...parameters), waits: f.waits, result: f.result };
    const again = `${f.waits ? "yield* " : ""}${f.name}(${["fuel - 1", ...parameters.map(({ name }) => name)]})`;
    const body = [
      f.recursive ? `if (fuel > 0) { const inner = ${again}; ${shown(f.result, "inner")} }` : "",
      statements(scope, 2, 1),
      `return ${expression(f.result, scope, 2)};`,
    ];
    top.functions = [...top.functions, { ...f, parameters: parameters.map(({ type }) => type) }];
    const list = [f.recursive ? "fuel" : [], parameters.map(({ name }) => name)].flat();
    return `function${f.waits ? "*" : ""} ${f.name}(${list}) {\n${body.join("\n")}\n}`;
  }

  const top = { variables: [], functions: [], loops: [] };
  const shared = [...new Set(TYPES)].map((type) => {
    const code = `let ${type} = ${expression(type, top, 0)};`;
    top.variables.push({ name: type, type, mode: "shared" });
    return code;
  });
  top.variables.push({ name: "cells", type: "cells", mode: "table", top: true });
  top.variables.push({ name: "record", type: "record", mode: "table", top: true });
  const functions = times(below(4), () => declareFunction(top));
  const main = statements({ ...adding(top), waits: true }, 8, 2);
  const tables = "const cells = [1, 2, 3, 4]; const record = { a: 1, b: 2 }; cells[0] = record.a++;";
  const ending = "show(number); show(record.a - record.b); for (const cell of cells) show(cell);";
  return [...shared, tables, ...functions, `function* main() {\n${main}\n${ending}\n}`].join("\n");
}

export const programs = fc
  .array(fc.noBias(fc.nat(9999)), { minLength: 0, maxLength: 2500, size: "max" })
  .map(writeProgram);
