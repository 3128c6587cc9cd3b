/**
 * Guesses the layout of a value in interpreted code, from where it comes from or else from how it is used. The guest
 * checks each guess as it runs, so a wrong one costs only speed. That an array or an object never changes cannot be
 * checked then, so those layouts are given only where that is sure.
 */
import type * as Js from "acorn";
import type { Layout } from "../../guest-code.ts";
import type { BinaryOperator } from "../../ir.ts";
import { binary, constant, numberIn } from "../code.ts";
import { HANDLE_KEYS, KEYS, typeOfField } from "../fields.ts";
import { type Binding, type FunctionNode, isFunctionNode, meaningOf, plainKey } from "../source/model.ts";
import { isData, objectLayout, partsOf, sameLayout } from "./layouts.ts";
import { ReadOnly } from "./read-only.ts";
import type { Usage } from "./usage.ts";

/** `"other"` is sure to be none of the layouts, or to be data that may change. Undefined is unknown. */
export type Guess = Layout | "other" | undefined;

const RESULTS: readonly [RegExp, Guess][] = [
  [/^(fire|laser|self|player)$/, "handle"],
  [/^(rgb|hsl|defineStyle|defineSound|String|JSON\.stringify)$/, "string"],
  [/^(Boolean|isNaN|isFinite|Number\.is\w+)$/, "boolean"],
  [/^(Math\.\w+|field\.\w+|Number|parseInt|parseFloat|aim|random|sin|cos|atan2|tween|param|rank|tick)$/, "number"],
];
const METHOD_RESULTS: readonly [RegExp, Guess][] = [
  [/^(join|toString|toFixed|to\w+Case|trim|replace|replaceAll|pad\w+|charAt|repeat)$/, "string"],
  [/^(has|includes|some|every|test|startsWith|endsWith)$/, "boolean"],
  [/^(map|flatMap|filter|split|sort|bind)$/, "other"],
];
const ARITHMETIC = /^([-+*/%&|^]|\*\*|<<|>>>?)$/;
const DEEPEST = 40;
const MOST_STEPS = 500_000;

const lookUp = (table: readonly [RegExp, Guess][], name = ""): Guess => table.find(([names]) => names.test(name))?.[1];
const scalarOnly = (guess: Guess): Guess => (isData(guess) ? "other" : guess);

/** The one guess for a value that is any of these. */
function oneOf(guesses: readonly Guess[]): Guess {
  if (!guesses.some(isData)) return guesses.find((guess) => guess !== undefined);
  return guesses.every((guess) => sameLayout(guess, guesses[0])) ? guesses[0] : "other";
}

function arrayOf(length: number | undefined, element: Guess): Guess {
  return length === undefined || element === "other" ? "other" : { length, element: element ?? "number" };
}

export class Guesser {
  private readonly known = new Map<Binding, Guess>();
  private readonly readOnly: ReadOnly;
  private depth = 0;
  private steps = 0;

  constructor(private readonly usage: Usage) {
    this.readOnly = new ReadOnly(usage);
  }

  ofBinding(binding: Binding): Guess {
    if (this.known.has(binding)) return this.known.get(binding);
    this.known.set(binding, undefined);
    const declaration = this.usage.declarations.get(binding);
    const origin = declaration ? this.ofTarget(declaration) : binding.initial && this.of(binding.initial);
    const mayChange = isData(origin) && (binding.reassigned || !this.readOnly.through(binding, origin));
    const guess = mayChange ? "other" : (origin ?? this.byUses(binding));
    this.known.set(binding, guess);
    return guess;
  }

  /** For a parameter, in a call whose argument says nothing. */
  scalarOf(binding: Binding): Guess {
    return scalarOnly(this.ofBinding(binding));
  }

  of(node: Js.AnyNode): Guess {
    if (this.depth > DEEPEST || ++this.steps > MOST_STEPS) return undefined;
    this.depth++;
    const guess = this.ofExpression(node);
    this.depth--;
    return guess;
  }

  /** The value of a number that is written out, or is arithmetic on constants that are. */
  constantOf(node: Js.AnyNode | undefined, budget = { left: 200 }): number | undefined {
    if (!node || budget.left-- < 0) return undefined;
    if (node.type === "Literal") return typeof node.value === "number" ? node.value : undefined;
    if (node.type === "BinaryExpression" && ARITHMETIC.test(node.operator)) {
      const [left, right] = [this.constantOf(node.left, budget), this.constantOf(node.right, budget)];
      if (left === undefined || right === undefined) return undefined;
      return numberIn(binary(node.operator as BinaryOperator, constant(left), constant(right)));
    }
    const binding = meaningOf(this.usage.names, node);
    return binding?.kind === "const" ? this.constantOf(binding.initial, budget) : undefined;
  }

  private ofExpression(node: Js.AnyNode): Guess {
    const builtin = lookUp(RESULTS, this.usage.builtinOf(node));
    if (builtin) return builtin;
    const binding = meaningOf(this.usage.names, node);
    if (binding) return this.ofBinding(binding);
    switch (node.type) {
      case "Literal":
        if (node.regex || node.bigint) return "other";
        return node.value === null ? "handle" : (typeof node.value as Layout);
      case "TemplateLiteral":
        return "string";
      case "UnaryExpression":
        return node.operator === "!" ? "boolean" : node.operator === "typeof" ? "string" : "number";
      case "UpdateExpression":
        return "number";
      case "BinaryExpression":
        if (!ARITHMETIC.test(node.operator)) return "boolean";
        return node.operator === "+" && [node.left, node.right].some((side) => this.of(side) === "string")
          ? "string"
          : "number";
      case "LogicalExpression":
        return oneOf([this.of(node.right), this.of(node.left)]);
      case "ConditionalExpression":
        return oneOf([this.of(node.consequent), this.of(node.alternate)]);
      case "ChainExpression":
        return this.of(node.expression);
      case "MemberExpression":
        return this.ofPart(
          this.of(node.object),
          node.property.type === "PrivateIdentifier" ? node.property.name : plainKey(node),
          node.object,
        );
      case "ArrayExpression":
        return this.ofArray(node);
      case "ObjectExpression":
        return this.ofObject(node);
      case "CallExpression":
      case "NewExpression":
        return this.ofCall(node);
      default:
        return isFunctionNode(node) || /^(This|Class)/.test(node.type) ? "other" : undefined;
    }
  }

  /** `source` is the expression that `whole` is the guess for. */
  private ofPart(whole: Guess, key: string | undefined, source?: Js.AnyNode): Guess {
    if (isData(whole)) return oneOf(partsOf(whole, key));
    if (key === "length" || key === "size") return "number";
    if (whole === "handle" && key !== undefined) return typeOfField(key) as Layout;
    if (key !== undefined && Number.isNaN(Number(key))) {
      const value = this.usage.valuesByKey.get(key);
      return value && scalarOnly(this.of(value));
    }
    if (source?.type === "CallExpression" && this.usage.builtinOf(source.callee) === "bullets") return "handle";
    // An array that changes most likely keeps the kind of element that it began with.
    const initial = source && (meaningOf(this.usage.names, source)?.initial ?? source);
    const first = initial?.type === "ArrayExpression" ? initial.elements[0] : undefined;
    return first ? scalarOnly(this.of(first)) : undefined;
  }

  private ofArray({ elements }: Js.ArrayExpression): Guess {
    const guesses: Guess[] = [];
    let length = 0;
    for (const element of elements) {
      const guess = element ? this.of(element.type === "SpreadElement" ? element.argument : element) : "other";
      const items = element?.type === "SpreadElement" ? guess : arrayOf(1, guess);
      if (!isData(items) || !("element" in items)) return "other";
      guesses.push(items.element);
      length += items.length;
    }
    return guesses.every((guess) => sameLayout(guess, guesses[0])) ? arrayOf(length, guesses[0]) : "other";
  }

  private ofObject({ properties }: Js.ObjectExpression): Guess {
    const fields = new Map<string, Layout>();
    for (const property of properties) {
      const guess = this.of(property.type === "SpreadElement" ? property.argument : property.value) ?? "number";
      const key = property.type === "Property" ? plainKey(property) : undefined;
      if (key !== undefined && key !== "__proto__" && guess !== "other") fields.set(key, guess);
      else if (property.type === "SpreadElement" && isData(guess) && "keys" in guess) {
        for (const [index, name] of guess.keys.entries()) fields.set(name, guess.fields[index]);
      } else return "other";
    }
    return objectLayout(fields);
  }

  private resultOf(callee: FunctionNode | undefined): Guess {
    if (!callee || callee.generator) return callee && "other";
    return oneOf(this.usage.returnsOf(callee).map((result) => this.of(result)));
  }

  private lengthOf(node: Js.AnyNode): number | undefined {
    const given = node.type === "ObjectExpression" ? node.properties[0] : undefined;
    if (given?.type === "Property" && plainKey(given) === "length") return this.countOf(given.value);
    const array = this.of(node);
    return isData(array) && "element" in array ? array.length : undefined;
  }

  private countOf(node: Js.AnyNode): number | undefined {
    const count = this.constantOf(node);
    return count !== undefined && Number.isInteger(count) && count >= 0 ? count : undefined;
  }

  private ofCall({ type, callee, arguments: [first, second] }: Js.CallExpression | Js.NewExpression): Guess {
    const { usage } = this;
    const builtin = usage.builtinOf(callee);
    if (builtin === "Array" && first) return arrayOf(this.countOf(first), "number");
    if (type === "NewExpression") return "other";
    if (builtin === "Object.freeze" && first) return this.of(first);
    if (builtin === "Array.from" && first)
      return arrayOf(this.lengthOf(first), this.resultOf(usage.functionOf(second)));
    if (builtin !== undefined) return lookUp(RESULTS, builtin);
    if (usage.functionOf(callee) || callee.type !== "MemberExpression") return this.resultOf(usage.functionOf(callee));
    const method = plainKey(callee);
    if (method === "map") return arrayOf(this.lengthOf(callee.object), this.resultOf(usage.functionOf(first)));
    if (method === "fill") return arrayOf(this.lengthOf(callee.object), first && this.of(first));
    if (method === "at" || method === "find")
      return scalarOnly(this.ofPart(this.of(callee.object), undefined, callee.object));
    return lookUp(METHOD_RESULTS, method);
  }

  /** The guess for what is bound to a name, or to a destructuring. */
  private ofTarget(target: Js.AnyNode): Guess {
    const { usage } = this;
    const parent = usage.parentOf(target);
    if (isFunctionNode(parent)) {
      return parent.id === target ? "other" : this.ofParameter(parent, (parent.params as Js.AnyNode[]).indexOf(target));
    }
    switch (parent.type) {
      case "VariableDeclarator": {
        const loop = usage.parentOf(usage.parentOf(parent));
        if (parent.init) return this.of(parent.init);
        if (loop?.type === "ForOfStatement") return this.ofPart(this.of(loop.right), undefined, loop.right);
        return loop?.type === "ForInStatement" ? "string" : undefined;
      }
      case "AssignmentPattern":
        return oneOf([this.ofTarget(parent), this.of(parent.right)]);
      case "ArrayPattern":
        return this.ofPart(this.ofTarget(parent), undefined);
      case "Property":
        return this.ofPart(this.ofTarget(usage.parentOf(parent)), plainKey(parent));
      default:
        return "other";
    }
  }

  private ofParameter(owner: FunctionNode, position: number): Guess {
    const { usage } = this;
    const name = usage.nameOf(owner);
    const holder = usage.parentOf(owner);
    if (holder.type === "CallExpression" && holder.callee.type === "MemberExpression") {
      const { object } = holder.callee;
      if (!/^(forEach|map|flatMap)$/.test(plainKey(holder.callee) ?? "")) return undefined;
      return position === 0 ? this.ofPart(this.of(object), undefined, object) : undefined;
    }
    const isOpen = !name || usage.openNamespaces.length > 0;
    const given = (name ? usage.usesOf(name) : []).map((use) => {
      const args = usage.callOf(use)?.arguments;
      const argument = args?.some(({ type }) => type === "SpreadElement") ? undefined : args?.[position];
      return argument && this.of(argument);
    });
    return isOpen ? scalarOnly(oneOf(given)) : oneOf(given);
  }

  private byUses(binding: Binding, seen = new Set<Binding>()): Guess {
    const { usage } = this;
    if (seen.has(binding)) return undefined;
    seen.add(binding);
    const ofField = (key = ""): Guess => {
      const type = KEYS.shot.includes(key) || key === "near" ? typeOfField(key) : undefined;
      return type === "function" ? "other" : type;
    };
    const byUse = (use: Js.AnyNode): Guess => {
      const parent = usage.parentOf(use);
      switch (parent.type) {
        case "Property":
          return ofField(plainKey(parent));
        case "AssignmentExpression":
          if (parent.left === use) return scalarOnly(this.of(parent.right));
          return parent.left.type === "MemberExpression" ? ofField(plainKey(parent.left)) : undefined;
        case "MemberExpression":
          if (parent.object !== use) return undefined;
          return HANDLE_KEYS.includes(plainKey(parent) ?? "") && plainKey(parent) !== "length" ? "handle" : "other";
        case "BinaryExpression":
          if (!/^[=!]=/.test(parent.operator)) return "number";
          return scalarOnly(this.of(parent.left === use ? parent.right : parent.left));
        case "CallExpression": {
          const position = (parent.arguments as Js.AnyNode[]).indexOf(use);
          const builtin = usage.builtinOf(parent.callee);
          if (position < 0) return "other";
          if (builtin === "aim" || (builtin === "tween" && position === 0)) return "handle";
          if (builtin === "cancel" || builtin === "sound" || (builtin === "tween" && position === 3)) return "string";
          const parameter = usage.functionOf(parent.callee)?.params[position];
          const inner =
            parameter && usage.names.bindings.get(parameter.type === "AssignmentPattern" ? parameter.left : parameter);
          return inner && this.byUses(inner, seen);
        }
        default:
          return undefined;
      }
    };
    const guesses = usage.usesOf(binding).map(byUse);
    const isTest = (use: Js.AnyNode): boolean => {
      const parent = usage.parentOf(use);
      return (
        ("test" in parent && parent.test === use) || (parent.type === "UnaryExpression" && parent.operator === "!")
      );
    };
    return guesses.includes("other")
      ? "other"
      : (oneOf(guesses) ?? (usage.usesOf(binding).some(isTest) ? "boolean" : undefined));
  }
}
