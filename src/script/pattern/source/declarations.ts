import type * as Js from "acorn";
import { type Binding, DEFAULT_NAME, type SourceFunction, targetsOf } from "./model.ts";

export function namesIn(pattern: Js.Pattern): string[] {
  return targetsOf(pattern).flatMap((target) => (target.type === "Identifier" ? [target.name] : []));
}

/** The names that one statement adds to the scope around it. */
export function declaredBy(statement: Js.AnyNode, shared: boolean, owner?: SourceFunction): Binding[] {
  switch (statement.type) {
    case "VariableDeclaration": {
      const kind = statement.kind === "const" ? "const" : "let";
      return statement.declarations.flatMap(({ id, init }) => {
        const initial = (id.type === "Identifier" && init) || undefined;
        return namesIn(id).map((name): Binding => ({ name, kind, shared, owner, initial }));
      });
    }
    case "FunctionDeclaration":
      return [{ name: statement.id?.name ?? DEFAULT_NAME, kind: "function", shared, owner, initial: statement }];
    case "ClassDeclaration":
      // Refused where it stands, which says more than "not defined" at its first use.
      return [{ name: statement.id?.name ?? DEFAULT_NAME, kind: "let", shared, owner }];
    case "ExportNamedDeclaration":
      return statement.declaration ? declaredBy(statement.declaration, shared) : [];
    case "ExportDefaultDeclaration":
      if (statement.declaration.type === "FunctionDeclaration") return declaredBy(statement.declaration, shared);
      return [{ name: DEFAULT_NAME, kind: "const", shared, initial: statement.declaration }];
    default:
      return [];
  }
}
