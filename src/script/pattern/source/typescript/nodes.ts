import type { Edits } from "../edits.ts";

/** A node of the TypeScript parser, which ships no types for them. Each has only some of these fields. */
export interface TsNode {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly name: string;
  readonly kind?: string;
  readonly operator: string;
  readonly value?: unknown;
  readonly id: TsNode;
  readonly key: TsNode;
  readonly local: TsNode;
  readonly left: TsNode;
  readonly right: TsNode;
  readonly argument: TsNode;
  readonly expression: TsNode;
  readonly parameter: TsNode;
  readonly source?: TsNode;
  readonly declaration?: TsNode;
  readonly initializer?: TsNode;
  readonly typeAnnotation?: TsNode;
  readonly moduleReference: TsNode;
  readonly body: TsNode & readonly TsNode[];
  readonly params: readonly TsNode[];
  readonly members: readonly TsNode[];
  readonly specifiers: readonly TsNode[];
  readonly implements?: readonly TsNode[];
  readonly importKind?: string;
  readonly exportKind?: string;
  readonly declare?: boolean;
  readonly abstract?: boolean;
  readonly accessor?: boolean;
  readonly computed?: boolean;
  readonly optional?: boolean;
  readonly definite?: boolean;
}

export interface Eraser {
  readonly edits: Edits;
  visit(node: TsNode): void;
  refuse(node: TsNode, problem: string): never;
}

const ONLY_TYPES = new Set([
  "TSInterfaceDeclaration",
  "TSTypeAliasDeclaration",
  "TSDeclareFunction",
  "TSDeclareMethod",
  "TSIndexSignature",
  "TSNamespaceExportDeclaration",
]);

/** Whether a statement or a class member leaves no code behind. */
export function isOnlyTypes(node: TsNode): boolean {
  if (ONLY_TYPES.has(node.type) || node.declare || node.importKind === "type" || node.exportKind === "type")
    return true;
  if (node.declaration) return isOnlyTypes(node.declaration);
  if (node.type === "MethodDefinition") return !(node.value as TsNode).body;
  if (node.type === "PropertyDefinition") return node.abstract === true;
  if (node.type !== "TSModuleDeclaration") return false;
  return node.body.type === "TSModuleBlock" ? node.body.body.every(isOnlyTypes) : isOnlyTypes(node.body);
}
