/** Mistakes that show without knowing any shape, so in both tiers, and in code that never runs. */
import type * as Js from "acorn";
import { closest, suggest } from "../../engine/errors.ts";
import type { Definitions } from "../definitions.ts";
import { MATH_CONSTANTS, MATH_FUNCTIONS } from "./code.ts";
import {
  explainChoice,
  explainHandleKey,
  explainKey,
  HANDLE_KEYS,
  isChoice,
  isProperty,
  KEYS,
  type ObjectRole,
  typeOfField,
} from "./fields.ts";
import { LIBRARY_HELP, type LibraryName } from "./library-help.ts";
import type { Findings } from "./source/findings.ts";
import { STATIC_IMPORTS } from "./source/globals.ts";
import { functionNamed, isFunctionNode, type Module, meaningOf, type Names, plainKey } from "./source/model.ts";
import { eachChild } from "./source/parse.ts";

const NO_ASYNC = "patterns have no async or await. Write function*, and wait with yield.";
const MATH_KEYS: readonly string[] = [...MATH_FUNCTIONS, ...MATH_CONSTANTS];
const LONGEST_ALIAS_CHAIN = 8;

/** What each argument is: an object's role, or a name that `typeOfField` knows. A `?` makes it optional. */
const PARAMETERS: Partial<Record<string, readonly string[]>> = {
  fire: ["shot?"],
  laser: ["shot?"],
  ring: ["n", "shot?"],
  fan: ["n", "arc", "shot?"],
  fork: ["script"],
  tween: ["handle", "tween", "ticks", "ease?"],
  bullets: ["query?"],
  cancel: ["tag?"],
  aim: ["handle?", "handle?"],
  random: ["min", "max"],
  sound: ["sound"],
};

const isRole = (name: string): name is ObjectRole => Object.hasOwn(KEYS, name);

/** The type that a literal has. */
function typeOfLiteral(node: Js.AnyNode): string | undefined {
  if (node.type === "Literal") return node.value === null ? "handle" : typeof node.value;
  if (node.type === "TemplateLiteral") return "string";
  if (isFunctionNode(node)) return "function";
  return node.type === "ObjectExpression" ? "object" : node.type === "ArrayExpression" ? "array" : undefined;
}

const withArticle = (type: string): string => `${/^[aeiou]/.test(type) ? "an" : "a"} ${type}`;

class Checker {
  /** Whether the value being checked stands in the library's call itself. */
  private isWrittenOut = true;
  private readonly checked = new Set<Js.AnyNode>();

  constructor(
    private readonly module: Module,
    private readonly names: Names,
    private readonly definitions: Definitions,
    private readonly findings: Findings,
  ) {}

  visit(node: Js.AnyNode): void {
    if ((isFunctionNode(node) && node.async) || node.type === "AwaitExpression" || ("await" in node && node.await)) {
      this.refuseAnywhere(node, NO_ASYNC);
    } else if (node.type === "ImportExpression" || (node.type === "MetaProperty" && node.meta.name === "import")) {
      this.refuseAnywhere(node, `patterns have no import() or import.meta. ${STATIC_IMPORTS}`);
    } else if (node.type === "Literal" && node.regex) this.checkRegExp(node, node.regex);
    else if (node.type === "CallExpression") this.checkCall(node);
    else if (node.type === "MemberExpression") this.checkRead(node);
    else if (node.type === "AssignmentExpression") this.checkWrite(node.left, node.operator === "=" && node.right);
    else if (node.type === "UpdateExpression") this.checkWrite(node.argument, false);
    else if (node.type === "YieldExpression" && node.delegate && this.calleeOf(node.argument) === "tween") {
      this.refuse(
        node.argument ?? node,
        "tween is not a generator. To wait for it, write yield tween(…) with no star.",
      );
    } else if (node.type === "ExpressionStatement" && this.callsGenerator(node.expression)) {
      const fix = "Write yield* name(…) to run it here, or fork(() => name(…)) to start it.";
      this.findings.warn(this.module, node, `this call makes a generator and never runs it. ${fix}`);
    }
    eachChild(node, (child) => this.visit(child));
  }

  private refuse(node: Js.Node, problem: string | undefined): void {
    if (problem) this.findings.mistakeIfRun(this.module, node, problem);
  }

  /** For what stands written out where it is used. */
  private refuseAnywhere(node: Js.Node, problem: string | undefined): void {
    if (problem) this.findings.mistake(this.module, node, problem);
  }

  private builtinOf(node: Js.AnyNode): string | undefined {
    const binding = meaningOf(this.names, node);
    return binding?.kind === "builtin" ? binding.name : undefined;
  }

  private calleeOf(node: Js.AnyNode | null | undefined): string | undefined {
    return node?.type === "CallExpression" ? this.builtinOf(node.callee) : undefined;
  }

  private callsGenerator(node: Js.AnyNode): boolean {
    const callee = node.type === "CallExpression" ? meaningOf(this.names, node.callee) : undefined;
    return (callee && functionNamed(callee)?.generator) === true;
  }

  /** What a `const` of this file stands for. */
  private follow(start: Js.AnyNode): Js.AnyNode {
    let node = start;
    for (let hops = 0; hops < LONGEST_ALIAS_CHAIN && node.type === "Identifier"; hops++) {
      const binding = this.names.bindings.get(node);
      if (binding?.kind !== "const" || !binding.initial || this.module.imports.has(node.name)) break;
      node = binding.initial;
    }
    return node;
  }

  private isHandle(node: Js.AnyNode): boolean {
    const source = this.follow(node);
    return /^(self|player)$/.test(this.builtinOf(source) ?? "") || /^(fire|laser)$/.test(this.calleeOf(source) ?? "");
  }

  private checkRegExp(node: Js.Node, { pattern, flags }: { pattern: string; flags: string }): void {
    try {
      new RegExp(pattern, flags);
    } catch {
      this.refuse(node, "this regular expression is not valid. Look for a bracket or a backslash that stands alone.");
    }
  }

  /** Reading a key that is not there is legal, so only a likely misspelling counts. */
  private checkRead(node: Js.MemberExpression): void {
    const key = plainKey(node);
    if (key === undefined) return;
    const isMisspelt = (known: readonly string[]) => key.length > 2 && !known.includes(key) && closest(key, known);
    if (this.builtinOf(node.object) === "Math" && isMisspelt(MATH_KEYS)) {
      this.refuse(node, `there is no Math.${key}. ${suggest(key, MATH_KEYS)}`);
    } else if (this.isHandle(node.object) && isMisspelt(HANDLE_KEYS)) this.refuse(node, explainHandleKey(key));
  }

  private checkWrite(target: Js.AnyNode, value: Js.AnyNode | false): void {
    const key = target.type === "MemberExpression" && this.isHandle(target.object) ? plainKey(target) : undefined;
    if (key !== undefined && !isProperty(key)) this.refuse(target, explainHandleKey(key));
    else if (key !== undefined && value) this.checkValue(key, value, target);
  }

  private checkCall(call: Js.CallExpression): void {
    const name = this.builtinOf(call.callee) ?? "";
    const parameters = Object.hasOwn(PARAMETERS, name) ? PARAMETERS[name] : undefined;
    if (!parameters || call.arguments.some(({ type }) => type === "SpreadElement")) return;
    const usage = `Write ${LIBRARY_HELP[name as LibraryName].signature.replace(/: \w+$/, "")}.`;
    if (call.arguments.length > parameters.length) this.refuse(call, `${name} has too many arguments. ${usage}`);
    for (const [position, parameter] of parameters.entries()) {
      const [argument, role] = [call.arguments.at(position), parameter.replace("?", "")];
      this.isWrittenOut = true;
      const given = argument && typeOfLiteral(argument);
      const wanted = isRole(role) ? "object" : typeOfField(role);
      if (!argument && role === parameter) this.refuse(call, `${name} needs more arguments. ${usage}`);
      else if (given && given !== wanted) {
        const problem = `argument ${position + 1} of ${name} must be ${withArticle(wanted)}, but this is ${withArticle(given)}.`;
        this.refuse(call, `${problem} ${usage}`);
      } else if (argument && isRole(role)) this.checkObject(role, argument, 0);
      else if (argument) this.checkValue(role, argument, argument);
    }
  }

  private checkObject(role: ObjectRole, given: Js.AnyNode, depth: number): void {
    const node = this.follow(given);
    if (node.type !== "ObjectExpression" || depth > LONGEST_ALIAS_CHAIN || this.checked.has(node)) return;
    this.checked.add(node);
    for (const property of node.properties) {
      if (property.type === "SpreadElement") this.checkObject(role, property.argument, depth + 1);
      const key = property.type === "Property" ? plainKey(property) : undefined;
      if (property.type !== "Property" || key === undefined || property.kind !== "init") continue;
      this.isWrittenOut = node === given && depth === 0;
      if (KEYS[role].includes(key)) this.checkValue(key, property.value, property);
      else if (this.isWrittenOut) this.refuseAnywhere(property, explainKey(role, key));
      // An object that was made earlier may lose a key of the pattern's own on the way.
      else if (closest(key, KEYS[role])) this.refuse(property, explainKey(role, key));
    }
  }

  /** `where` is named for a mistake that is not in the value's own text. */
  private checkValue(field: string, given: Js.AnyNode, where: Js.Node): void {
    if (given.type === "ConditionalExpression") {
      for (const side of [given.consequent, given.alternate]) this.checkValue(field, side, where);
      return;
    }
    const node = this.follow(given);
    const isFunction = LIBRARY_HELP[this.builtinOf(node) as LibraryName]?.signature.includes("(");
    const [type, wanted] = [isFunction ? "function" : typeOfLiteral(node), typeOfField(field)];
    const fix = type === "function" ? "Call it, with ( )." : `Give ${withArticle(wanted)}.`;
    if (field === "script" && this.callsGenerator(node)) {
      this.refuse(
        given,
        "a script is a function, but this calls it. Write fork(() => name(…)) or script: () => name(…).",
      );
    } else if (type && type !== wanted && (field !== "script" || !(node as Js.Literal).raw?.match(/^(null|false)$/))) {
      this.refuse(where, `${field} must be ${withArticle(wanted)}, but this is ${withArticle(type)}. ${fix}`);
    } else if (isChoice(field) && node.type === "Literal") {
      const isOwnText = node === given && where.type !== "MemberExpression";
      const problem = explainChoice(field, String(node.value), this.definitions);
      if (isOwnText && this.isWrittenOut) this.refuseAnywhere(node, problem);
      else this.refuse(isOwnText ? node : where, problem);
    }
  }
}

export function findMistakes(
  modules: readonly Module[],
  names: Names,
  definitions: Definitions,
  findings: Findings,
): void {
  for (const module of modules.filter((each) => findings.listensTo(each))) {
    const checker = new Checker(module, names, definitions, findings);
    for (const statement of module.statements) checker.visit(statement);
  }
}
