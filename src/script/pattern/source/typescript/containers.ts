/** Enums and namespaces: the TypeScript declarations that make an object. */
import type * as Js from "acorn";
import type { BinaryOperator } from "../../../ir.ts";
import { binary, constant, numberIn } from "../../code.ts";
import { declaredBy } from "../declarations.ts";
import { type Eraser, isOnlyTypes, type TsNode } from "./nodes.ts";

type Constant = number | string;

const nameOf = ({ id }: TsNode): string => id.name ?? String(id.value);

function evaluate(node: TsNode, earlier: ReadonlyMap<string, Constant>): Constant | undefined {
  const { type, value, operator } = node;
  if (type === "Literal") return typeof value === "number" || typeof value === "string" ? value : undefined;
  if (type === "Identifier") return earlier.get(node.name);
  const negates = type === "UnaryExpression" && operator === "-";
  if (!negates && !(type === "BinaryExpression" && /^([-+*/%&|^]|\*\*|<<|>>>?)$/.test(operator))) return undefined;
  const left = negates ? 0 : evaluate(node.left, earlier);
  const right = evaluate(negates ? node.argument : node.right, earlier);
  if (typeof left !== "number" || typeof right !== "number") return undefined;
  return numberIn(binary(operator as BinaryOperator, constant(left), constant(right)));
}

/** An enum of constants as an object literal, which is within the compiled subset. */
function literalOf({ members }: TsNode): string | undefined {
  const values = new Map<string, Constant>();
  const entries: string[] = [];
  let previous: Constant = -1;
  for (const member of members) {
    const value: Constant | undefined = member.initializer ? evaluate(member.initializer, values) : +previous + 1;
    if (value === undefined) return undefined;
    const key = JSON.stringify(nameOf(member));
    entries.push(
      typeof value === "string" ? `${key}: ${JSON.stringify(value)}` : `${key}: ${value}, "${value}": ${key}`,
    );
    values.set(nameOf(member), value);
    previous = value;
  }
  return `{ ${entries.join(", ")} }`;
}

/** `isFirst` is false when it adds to a class, function, enum or namespace of the same name. */
export function rewriteEnum(eraser: Eraser, node: TsNode, isFirst: boolean): void {
  const { edits } = eraser;
  const { name } = node.id;
  const literal = literalOf(node);
  if (literal !== undefined) {
    edits.replace(
      node.start,
      node.end,
      isFirst ? `const ${name} = ${literal};` : `;Object.assign(${name}, ${literal});`,
    );
    return;
  }
  let [from, pending, previous] = [node.start, `${isFirst ? `const ${name} = {}` : ""};{`, "-1"];
  for (const member of node.members) {
    const key = JSON.stringify(nameOf(member));
    const place = `${name}[${key}]`;
    // Later members may name this one.
    pending += /^[A-Z]\w*$/.test(nameOf(member)) && nameOf(member) !== name ? `const ${nameOf(member)} = ` : "";
    pending += `${place} = (`;
    if (member.initializer) {
      edits.replace(from, edits.source.indexOf("=", member.id.end) + 1, pending);
      eraser.visit(member.initializer);
      [from, pending] = [member.end, ""];
    } else pending += `${previous} + 1`;
    pending += `); if (typeof ${place} === "number") ${name}[${place}] = ${key};`;
    previous = place;
  }
  edits.replace(from, node.end, `${pending}}`);
}

function exportedNames({ declaration }: TsNode): string[] {
  if (!declaration) return [];
  if (declaration.type.startsWith("TS")) return [declaration.id.name];
  return declaredBy(declaration as unknown as Js.AnyNode, true).map(({ name }) => name);
}

/** `visitBlock` rewrites the statements inside, without their `export`. */
export function rewriteNamespace(
  { edits }: Eraser,
  node: TsNode,
  isFirst: boolean,
  visitBlock: (statements: readonly TsNode[]) => void,
): void {
  let [inner, target] = [node, node.id.name];
  for (; inner.body.type !== "TSModuleBlock"; inner = inner.body) target = `(${target}.${inner.body.id.name} ??= {})`;
  const statements = inner.body.body;
  edits.replace(node.start, inner.body.start + 1, `${isFirst ? `const ${node.id.name} = {}` : ""};(($members) => {`);
  visitBlock(statements);
  for (const statement of statements) {
    for (const name of isOnlyTypes(statement) ? [] : exportedNames(statement)) {
      const setter = statement.declaration?.kind === "let" ? `set: ($value) => { ${name} = $value; }, ` : "";
      const member = `{ get: () => ${name}, ${setter}enumerable: true, configurable: true }`;
      edits.insert(statement.end, `;Object.defineProperty($members, "${name}", ${member});`);
    }
  }
  edits.replace(node.end - 1, node.end, `})(${target});`);
}
