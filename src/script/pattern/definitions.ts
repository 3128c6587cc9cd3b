/** Finds the `defineStyle`, `defineSound` and `param` calls of a pattern without running it, so both tiers agree. */
import type * as Js from "acorn";
import { suggest } from "../../engine/errors.ts";
import { FIRST_OWN_STYLE, STYLES } from "../../engine/looks.ts";
import type { NamedFile, OwnStyle, ParamInfo } from "../../engine/own-art.ts";
import { SOUNDS } from "../../engine/properties.ts";
import { LOOK_RULES, type LookKey } from "../../engine/style-rules.ts";
import type { ArtNumbers, Definitions } from "../definitions.ts";
import { type MediaKind, mediaNameProblem } from "../media.ts";
import { resolvePath } from "../sources.ts";
import type { Findings } from "./source/findings.ts";
import { type Binding, errorAt, isFunctionNode, type Module, plainKey, quote } from "./source/model.ts";
import { eachChild } from "./source/parse.ts";

const STYLE_USAGE = 'defineStyle("petal", { image: "./petal.png", radius: 3 })';
const SOUND_USAGE = 'defineSound("bloom", "./bloom.ogg")';
const LOOK_KEYS = ["image", ...Object.keys(LOOK_RULES)];
const ARITHMETIC: Readonly<Partial<Record<string, (a: number, b: number) => number>>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
};
/** Bounds the work on constants that are defined by one another. */
const MOST_STEPS = 1000;

/** The top-level declaration that `name` or `namespace.name` means. */
function meaning(module: Module, node: Js.AnyNode): Binding | undefined {
  if (node.type === "Identifier") return module.names.get(node.name);
  if (node.type !== "MemberExpression") return undefined;
  return meaning(module, node.object)?.namespace?.exports.get(plainKey(node) ?? "");
}

/** The value of a literal, a top-level `const` of this file that is one, or arithmetic on those. Else undefined. */
function literalValue(module: Module, root: Js.AnyNode | undefined): unknown {
  let steps = 0;
  function evaluate(node: Js.AnyNode | null | undefined): unknown {
    if (++steps > MOST_STEPS) return undefined;
    switch (node?.type) {
      case "Literal":
        return node.value;
      case "TemplateLiteral":
        return node.expressions.length === 0 ? node.quasis[0].value.cooked : undefined;
      case "ArrayExpression":
        return node.elements.map(evaluate);
      case "UnaryExpression": {
        const operand = evaluate(node.argument);
        return typeof operand === "number" ? ARITHMETIC[node.operator]?.(0, operand) : undefined;
      }
      case "BinaryExpression": {
        const [a, b] = [evaluate(node.left), evaluate(node.right)];
        return typeof a === "number" && typeof b === "number" ? ARITHMETIC[node.operator]?.(a, b) : undefined;
      }
      case "Identifier": {
        const binding = module.imports.has(node.name) ? undefined : meaning(module, node);
        return binding?.kind === "const" ? evaluate(binding.initial) : undefined;
      }
      default:
        return undefined;
    }
  }
  return evaluate(root);
}

class Reader implements Definitions {
  readonly styles = new Map<string, number>();
  readonly sounds = new Map<string, number>();
  readonly params: ParamInfo[] = [];
  readonly files: (OwnStyle | NamedFile)[] = [];
  private readonly paramIndexes = new Map<string, number>();

  constructor(private readonly numbers: ArtNumbers) {}

  visit(module: Module, node: Js.AnyNode, atTop: boolean): void {
    const callee = node.type === "CallExpression" ? meaning(module, node.callee) : undefined;
    if (node.type === "CallExpression" && callee?.kind === "builtin") {
      if (callee.name === "param") this.readParam(module, node);
      else if (callee.name === "defineStyle" || callee.name === "defineSound") {
        const problem = `${callee.name} must run once, before the pattern does. Move it to the top level of the file.`;
        if (!atTop) throw errorAt(module, node, problem);
        this[callee.name](module, node);
      }
    }
    const staysAtTop = atTop && !isFunctionNode(node) && !/^(For|While|DoWhile)/.test(node.type);
    eachChild(node, (child) => this.visit(module, child, staysAtTop));
  }

  private defineStyle(module: Module, call: Js.CallExpression): void {
    const name = this.newName(module, call, "style", STYLE_USAGE);
    // The name stands even if its look is at fault, so that its uses are not reported too.
    this.styles.set(name, FIRST_OWN_STYLE);
    const look = call.arguments[1];
    if (look.type !== "ObjectExpression")
      throw errorAt(module, look, `a look must be written out. Write ${STYLE_USAGE}.`);
    const given: Partial<Record<LookKey, unknown>> = {};
    let image: Js.AnyNode | undefined;
    for (const property of look.properties) {
      const key = property.type === "Property" ? plainKey(property) : undefined;
      if (property.type !== "Property" || key === undefined) {
        throw errorAt(module, property, `a look must be written out, field by field. Write ${STYLE_USAGE}.`);
      }
      if (!LOOK_KEYS.includes(key)) {
        throw errorAt(module, property, `a look has no field ${quote(key)}. ${suggest(key, LOOK_KEYS)}`);
      }
      if (key === "image") image = property.value;
      else given[key as LookKey] = this.lookValue(module, key as LookKey, property.value);
    }
    if (!image || given.radius === undefined) {
      const lacking = image ? "radius, which is its hit radius in px" : "image";
      throw errorAt(module, look, `this look has no ${lacking}. Write ${STYLE_USAGE}.`);
    }
    const style = { ...given, name, ...this.fileAt(module, image, "picture") } as OwnStyle;
    this.styles.set(name, this.numbers.ofStyle(style));
    this.files.push(style);
  }

  private lookValue(module: Module, key: LookKey, node: Js.AnyNode): unknown {
    const value = literalValue(module, node);
    const { accepts, wanted } = LOOK_RULES[key];
    if (accepts(value)) return value;
    const problem =
      value === undefined ? "must be written out, since it is read before the pattern runs" : "is not valid";
    throw errorAt(module, node, `this ${key} ${problem}. Give ${wanted}.`);
  }

  private defineSound(module: Module, call: Js.CallExpression): void {
    const name = this.newName(module, call, "sound", SOUND_USAGE);
    this.sounds.set(name, 0);
    const sound = { name, ...this.fileAt(module, call.arguments[1], "sound") };
    this.sounds.set(name, this.numbers.ofSound(sound));
    this.files.push(sound);
  }

  private newName(module: Module, call: Js.CallExpression, what: "style" | "sound", usage: string): string {
    const name = literalValue(module, call.arguments[0]);
    if (call.arguments.length !== 2 || typeof name !== "string" || name === "") {
      throw errorAt(module, call, `a ${what} needs two arguments, written out, and a name first. Write ${usage}.`);
    }
    const stock: readonly string[] = what === "style" ? STYLES : SOUNDS;
    if (!stock.includes(name) && !this[`${what}s`].has(name)) return name;
    const taken = stock.includes(name) ? `is a stock ${what}` : "is defined already";
    throw errorAt(module, call.arguments[0], `${quote(name)} ${taken}. Choose another name.`);
  }

  private fileAt(module: Module, node: Js.AnyNode, kind: MediaKind): Omit<NamedFile, "name"> {
    const path = literalValue(module, node);
    const problem =
      typeof path === "string" ? mediaNameProblem(kind, path) : `a ${kind}'s path must be written out. Give a string.`;
    if (problem) throw errorAt(module, node, problem);
    return { file: resolvePath(module.path, path as string), place: module.locate(node.start) };
  }

  /** A call whose name is computed works too, but gives the lab no slider. */
  private readParam(module: Module, call: Js.CallExpression): void {
    const [name, fallback] = call.arguments.slice(0, 2).map((node) => literalValue(module, node));
    if (typeof name !== "string") return;
    const range: { min?: number; max?: number } = {};
    const written = call.arguments.at(2);
    for (const property of written?.type === "ObjectExpression" ? written.properties : []) {
      if (property.type !== "Property") continue;
      const [key = "", value] = [plainKey(property), literalValue(module, property.value)];
      if (key !== "min" && key !== "max") {
        throw errorAt(module, property, `a parameter's range has no field ${quote(key)}. Write { min: 0, max: 10 }.`);
      }
      if (typeof value === "number") range[key] = value;
    }
    const place = module.locate(call.start);
    const info = { name, fallback: typeof fallback === "number" ? fallback : (range.min ?? 0), place, ...range };
    const index = this.paramIndexes.get(name) ?? this.params.length;
    this.paramIndexes.set(name, index);
    this.params[index] = { ...info, ...this.params[index] };
  }
}

export function readDefinitions(modules: readonly Module[], numbers: ArtNumbers, findings: Findings): Definitions {
  const reader = new Reader(numbers);
  for (const module of modules)
    for (const statement of module.statements) findings.attempt(() => reader.visit(module, statement, true));
  const { styles, sounds, params, files } = reader;
  return { styles, sounds, params, files };
}
