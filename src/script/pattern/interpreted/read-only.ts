/**
 * Whether an array or an object is sure never to change through a name. Compiled code gets a copy, which means the same
 * only then. Any use that this cannot follow counts as a change.
 */
import type * as Js from "acorn";
import type { Layout } from "../../guest-code.ts";
import { LIBRARY_HELP } from "../library-help.ts";
import { type Binding, type FunctionNode, plainKey } from "../source/model.ts";
import { isData, partsOf } from "./layouts.ts";
import type { Usage } from "./usage.ts";

type Data = Exclude<Layout, string>;

/** Array methods whose results hold none of the elements. */
const TELLING_METHODS = /^(forEach|map|flatMap|some|every|findIndex|findLastIndex|indexOf|includes|join|keys)$/;
const COPYING_METHODS = /^(at|slice|concat|filter|find|findLast|entries|values|toSorted|toReversed|with)$/;
const TELLING_FUNCTIONS = /^(console\.\w+|JSON\.stringify|Object\.keys|Array\.isArray)$/;
const COPYING_FUNCTIONS = /^(Object\.(values|entries)|Array\.from)$/;
const ONLY_LOOKED_AT = /^(Binary|Unary)Expression$|^(If|While|Expression|ForIn)Statement$/;

const isFlat = (layout: Data): boolean => !partsOf(layout).some(isData);

export class ReadOnly {
  private readonly known = new Map<Binding, Map<string, boolean>>();

  constructor(private readonly usage: Usage) {}

  through(binding: Binding, layout: Data): boolean {
    const known = this.known.get(binding) ?? new Map<string, boolean>();
    const key = JSON.stringify(layout);
    this.known.set(binding, known);
    if (!known.has(key)) {
      // Recursion that passes it on to itself adds no use.
      known.set(key, true);
      const holds = !this.isExposed(binding) && this.usage.usesOf(binding).every((use) => this.stays(use, layout));
      // Answers that leant on this one may be wrong too.
      if (!holds)
        for (const others of this.known.values()) for (const [at, held] of others) if (held) others.delete(at);
      known.set(key, holds);
    }
    return known.get(key) === true;
  }

  /** Whether it can be reached through an `import * as` that is used as a value. */
  private isExposed(binding: Binding): boolean {
    return binding.shared && this.usage.openNamespaces.some(({ exports }) => [...exports.values()].includes(binding));
  }

  /** Whether the value of this expression is left alone, wherever it goes. */
  private stays(node: Js.AnyNode, layout: Layout): boolean {
    if (!isData(layout)) return true;
    const parent = this.usage.parentOf(node);
    switch (parent.type) {
      case "MemberExpression": {
        const call = this.usage.callOf(parent);
        if (parent.object !== node) return true;
        if (this.usage.isWritten(parent)) return false;
        if (call) return this.staysInMethod(plainKey(parent) ?? "", call, layout);
        return partsOf(layout, plainKey(parent)).every((part) => this.stays(parent, part));
      }
      case "VariableDeclarator":
        return this.staysIn(parent.id, layout);
      case "ForOfStatement": {
        const { left } = parent;
        const target = left.type === "VariableDeclaration" ? left.declarations[0].id : left;
        return partsOf(layout).every((part) => this.staysIn(target, part));
      }
      case "SpreadElement":
        return isFlat(layout);
      case "ConditionalExpression":
      case "LogicalExpression":
      case "ChainExpression":
        return this.stays(parent, layout);
      case "CallExpression":
        return this.staysAsArgument(parent, (parent.arguments as Js.AnyNode[]).indexOf(node), layout);
      default:
        return ONLY_LOOKED_AT.test(parent.type);
    }
  }

  /** The same, for a value that is bound to these names. */
  private staysIn(target: Js.Pattern | null | undefined, layout: Layout): boolean {
    if (!target || !isData(layout)) return true;
    switch (target.type) {
      case "Identifier": {
        const binding = this.usage.names.bindings.get(target);
        return binding !== undefined && this.through(binding, layout);
      }
      case "AssignmentPattern":
        return this.staysIn(target.left, layout);
      case "ArrayPattern":
        return target.elements.every((element) => partsOf(layout).every((part) => this.staysIn(element, part)));
      case "ObjectPattern":
        return target.properties.every((each) =>
          each.type === "Property"
            ? partsOf(layout, plainKey(each)).every((part) => this.staysIn(each.value, part))
            : isFlat(layout),
        );
      default:
        return false;
    }
  }

  private staysInParameter(callee: FunctionNode | undefined, position: number, layout: Layout): boolean {
    if (!isData(layout)) return true;
    if (!callee || this.usage.names.globals.has("arguments")) return false;
    return this.staysIn(
      callee.params[position] ?? callee.params.findLast(({ type }) => type === "RestElement"),
      layout,
    );
  }

  private staysInMethod(method: string, call: Js.CallExpression, layout: Data): boolean {
    if (!("element" in layout)) return false;
    const isSafe =
      TELLING_METHODS.test(method) || (isFlat(layout) && (COPYING_METHODS.test(method) || method === "reduce"));
    const callback = this.usage.functionOf(call.arguments[0]);
    // A callback is handed the array too, after the index.
    const getsArray = callback && callback.params.length > (method === "reduce" ? 3 : 2);
    return isSafe && !getsArray && (call.arguments.length === 0 || this.staysInParameter(callback, 0, layout.element));
  }

  private staysAsArgument(call: Js.CallExpression, position: number, layout: Data): boolean {
    const builtin = this.usage.builtinOf(call.callee);
    if (builtin === "Object.freeze") return this.stays(call, layout);
    if (builtin !== undefined) {
      const copies = COPYING_FUNCTIONS.test(builtin) && isFlat(layout);
      return copies || Object.hasOwn(LIBRARY_HELP, builtin) || TELLING_FUNCTIONS.test(builtin);
    }
    if (position < 0 || call.arguments.some(({ type }) => type === "SpreadElement")) return false;
    return this.staysInParameter(this.usage.functionOf(call.callee), position, layout);
  }
}
