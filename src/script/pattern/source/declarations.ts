import type * as Js from "acorn";
import { type Binding, DEFAULT_NAME, type SourceFunction, targetsOf } from "./model.ts";
import { eachChild } from "./parse.ts";

export function namesIn(pattern: Js.Pattern): string[] {
  return targetsOf(pattern).flatMap((target) => (target.type === "Identifier" ? [target.name] : []));
}

function declaredIn(
  { kind, declarations }: Js.VariableDeclaration,
  shared: boolean,
  owner?: SourceFunction,
): Binding[] {
  return declarations.flatMap(({ id, init }) => {
    const initial = (id.type === "Identifier" && init) || undefined;
    const declaredAt = kind === "var" ? undefined : id.start;
    return namesIn(id).map((name) => ({
      name,
      kind: kind === "const" ? kind : "let",
      shared,
      owner,
      initial,
      declaredAt,
    }));
  });
}

/** The `var`s anywhere in these statements. One counts as reassigned unless it is declared once, outside any block. */
export function hoistedVars(statements: readonly Js.AnyNode[], shared: boolean, owner?: SourceFunction): Binding[] {
  const found = new Map<string, Binding>();
  function visit(node: Js.AnyNode, nested: boolean): void {
    if (node.type === "VariableDeclaration" && node.kind === "var") {
      for (const each of declaredIn(node, shared, owner))
        found.set(each.name, { ...each, reassigned: nested || found.has(each.name) });
    } else if (/Statement$|^(SwitchCase|CatchClause|ExportNamedDeclaration)$/.test(node.type)) {
      eachChild(node, (child) => visit(child, nested || node.type !== "ExportNamedDeclaration"));
    }
  }
  for (const statement of statements) visit(statement, false);
  return [...found.values()];
}

/** The names that one statement adds to the scope around it. `var`s are among them only at the top of a module. */
export function declaredBy(statement: Js.AnyNode, shared: boolean, owner?: SourceFunction): Binding[] {
  switch (statement.type) {
    case "VariableDeclaration":
      return statement.kind === "var" && !shared ? [] : declaredIn(statement, shared, owner);
    case "FunctionDeclaration":
      return [{ name: statement.id?.name ?? DEFAULT_NAME, kind: "function", shared, owner, initial: statement }];
    case "ClassDeclaration":
      return [{ name: statement.id?.name ?? DEFAULT_NAME, kind: "let", shared, owner }];
    case "ExportNamedDeclaration":
      return statement.declaration ? declaredBy(statement.declaration, shared) : [];
    case "ExportDefaultDeclaration":
      if (statement.declaration.type.endsWith("Declaration")) return declaredBy(statement.declaration, shared);
      return [{ name: DEFAULT_NAME, kind: "const", shared, initial: statement.declaration }];
    default:
      return [];
  }
}
