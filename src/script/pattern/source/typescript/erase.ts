/** TypeScript to JavaScript. Types are cut out and never checked; the rest of the text stays as it was written. */
import type * as Js from "acorn";
import { type Place, SourceError } from "../../../../engine/errors.ts";
import { Edits, type Rewritten } from "../edits.ts";
import { eachChild, parseTypeScript } from "../parse.ts";
import { rewriteEnum, rewriteNamespace } from "./containers.ts";
import { type Eraser, isOnlyTypes, type TsNode } from "./nodes.ts";

const TYPE_SYNTAX = new Set(["TSTypeAnnotation", "TSTypeParameterDeclaration", "TSTypeParameterInstantiation"]);
const MODIFIERS = /\b(?:public|private|protected|readonly|override|abstract)\b/g;
const USE_ES_MODULES = "this is CommonJS. Write import { name } from … and export instead.";

class TypeEraser implements Eraser {
  readonly edits: Edits;
  /** Every name outside types. An import that is not among them is a type, and goes. */
  private readonly namesInCode = new Set<string>();

  constructor(
    private readonly text: string,
    private readonly locate: (offset: number) => Place,
  ) {
    this.edits = new Edits(text);
  }

  erase(program: TsNode): Rewritten {
    const types = new Set(
      program.body
        .map((node) => node.declaration ?? node)
        .flatMap((node) => (node.id && isOnlyTypes(node) ? node.id.name : [])),
    );
    for (const statement of program.body) {
      const values = statement.type === "ImportDeclaration" ? [] : this.valuesDeclaredBy(statement);
      for (const name of values) types.delete(name);
      if (statement.type !== "ImportDeclaration") continue;
      for (const { local, importKind } of statement.specifiers) {
        if (importKind === "type" || isOnlyTypes(statement)) types.add(local.name);
      }
    }
    const isExportList = (node: TsNode) => node.type === "ExportNamedDeclaration" && !node.declaration;
    const lists = program.body.filter((node) => node.type === "ImportDeclaration" || isExportList(node));
    const listed = new Set(lists);
    this.visitBlock(program.body.filter((node) => !listed.has(node)));
    for (const list of lists.filter(isExportList)) {
      const kept = this.keepSpecifiers(list, ({ local }) => Boolean(list.source) || !types.has(local.name));
      if (!list.source) for (const { local } of kept) this.namesInCode.add(local.name);
    }
    for (const list of lists) {
      if (!isExportList(list)) this.keepSpecifiers(list, ({ local }) => this.namesInCode.has(local.name));
    }
    return this.edits.apply();
  }

  refuse(node: TsNode, problem: string): never {
    throw new SourceError(this.locate(node.start), problem);
  }

  visit(node: TsNode): void {
    const { edits, text } = this;
    if (TYPE_SYNTAX.has(node.type)) {
      this.cut(node.start, node.end);
      return;
    }
    if (isOnlyTypes(node)) {
      edits.replace(node.start, node.end, ";");
      return;
    }
    switch (node.type) {
      case "Identifier":
      case "ObjectPattern":
      case "ArrayPattern":
        this.namesInCode.add(node.name);
        if (node.optional) this.cutLast("?", node.typeAnnotation?.start ?? node.end);
        break;
      case "VariableDeclarator":
        if (node.definite) this.cutLast("!", node.id.typeAnnotation?.start ?? node.id.end);
        break;
      case "TSAsExpression":
      case "TSSatisfiesExpression": {
        this.visit(node.expression);
        const keyword = text.lastIndexOf(
          node.type === "TSAsExpression" ? "as" : "satisfies",
          (node.typeAnnotation?.start ?? 0) - 1,
        );
        this.cut(keyword, node.end);
        return;
      }
      case "TSNonNullExpression":
        this.visit(node.expression);
        this.cut(node.end - 1, node.end);
        return;
      case "TSTypeAssertion":
        edits.replace(node.start, text.indexOf(">", node.typeAnnotation?.end) + 1, "(");
        this.visit(node.expression);
        edits.insert(node.end, ")");
        return;
      case "TSParameterProperty":
        this.cutModifiers(node.start, (node.parameter.left ?? node.parameter).start);
        this.visit(node.parameter);
        return;
      case "TSImportEqualsDeclaration":
        if (node.moduleReference.type === "TSExternalModuleReference") this.refuse(node, USE_ES_MODULES);
        edits.replace(text.indexOf("import", node.start), node.id.start, "const ");
        break;
      case "TSExportAssignment":
        this.refuse(node, USE_ES_MODULES);
        break;
      case "Decorator":
        this.refuse(node, "decorators are not part of ES2023. Call the function yourself.");
        break;
      case "BlockStatement":
      case "StaticBlock":
        this.visitBlock(node.body);
        return;
      case "TSEnumDeclaration":
        rewriteEnum(this, node, true);
        return;
      case "ClassDeclaration":
      case "ClassExpression":
        this.eraseClassHead(node);
        break;
      case "MethodDefinition":
      case "PropertyDefinition":
        this.eraseMemberHead(node);
        break;
      case "FunctionDeclaration":
      case "FunctionExpression": {
        const [first, second] = node.params;
        if (first?.name === "this") this.cut(first.start, second?.start ?? first.end);
        break;
      }
    }
    eachChild(node as unknown as Js.AnyNode, (child) => {
      if (!child.type.startsWith("TSExpressionWithTypeArguments")) this.visit(child as unknown as TsNode);
    });
    // Without its type, a field could run into the next member.
    if (node.type === "PropertyDefinition") edits.insert(node.end, ";");
  }

  private valuesDeclaredBy(statement: TsNode): string[] {
    const node = statement.declaration ?? statement;
    if (isOnlyTypes(statement)) return [];
    const { declarations = [node] } = node as { declarations?: TsNode[] };
    return declarations.flatMap(({ id }) => id?.name ?? []);
  }

  /** Enums and namespaces merge with what the same block has declared under their name. */
  private visitBlock(statements: readonly TsNode[], inNamespace = false): void {
    const declared = new Set<string>();
    for (const statement of statements) {
      const node = statement.declaration ?? statement;
      const isContainer = /^TS(Enum|Module)Declaration$/.test(node.type) && !isOnlyTypes(statement);
      const isFirst = !declared.has(node.id?.name);
      for (const name of this.valuesDeclaredBy(statement)) declared.add(name);
      if (!isOnlyTypes(statement) && (inNamespace || (isContainer && !isFirst))) this.cut(statement.start, node.start);
      if (!isContainer) this.visit(statement);
      else if (node.type === "TSEnumDeclaration") rewriteEnum(this, node, isFirst);
      else rewriteNamespace(this, node, isFirst, (inner) => this.visitBlock(inner, true));
    }
  }

  /** Drops the names of types from an import or export list, and an import that has no others. Returns the rest. */
  private keepSpecifiers(list: TsNode, isValue: (specifier: TsNode) => boolean): TsNode[] {
    const kept = isOnlyTypes(list) ? [] : list.specifiers.filter((each) => !isOnlyTypes(each) && isValue(each));
    if (kept.length === 0 && (list.specifiers.length > 0 || isOnlyTypes(list))) {
      this.edits.replace(list.start, list.end, ";");
      return kept;
    }
    const stays = new Set(kept);
    for (const specifier of list.specifiers) {
      if (stays.has(specifier)) continue;
      const comma = /^\s*,/.exec(this.text.slice(specifier.end, specifier.end + 200))?.[0] ?? "";
      // A bare `import a, from` is no syntax, so an empty list stands in.
      const stand = specifier.type === "ImportNamespaceSpecifier" ? "{}" : "";
      this.edits.replace(specifier.start, specifier.end + comma.length, stand);
    }
    return kept;
  }

  private eraseClassHead(node: TsNode): void {
    const { edits, text } = this;
    if (node.abstract) this.cutModifiers(node.start, text.indexOf("class", node.start));
    if (node.implements?.length)
      this.cut(text.lastIndexOf("implements", node.implements[0].start - 1), node.body.start);
    const made = node.body.body.find((member) => member.kind === "constructor" && !isOnlyTypes(member))
      ?.value as TsNode;
    const properties = made?.params.filter(({ type }) => type === "TSParameterProperty") ?? [];
    const names = properties.map(({ parameter }) => (parameter.left ?? parameter).name);
    if (names.length === 0) return;
    edits.insert(node.body.start + 1, names.map((name) => `${name};`).join(""));
    const callsSuper = made.body.body.find(
      ({ expression }) => (expression as { callee?: TsNode })?.callee?.type === "Super",
    );
    edits.insert(callsSuper?.end ?? made.body.start + 1, names.map((name) => `;this.${name} = ${name};`).join(""));
  }

  private eraseMemberHead(node: TsNode): void {
    const { text } = this;
    if (node.accessor) this.refuse(node, "accessor is not part of ES2023. Write a plain field, or get and set.");
    this.cutModifiers(node.start, node.key.start);
    if (!node.optional && !node.definite) return;
    const mark = text.indexOf(node.optional ? "?" : "!", node.key.end);
    this.cut(mark, mark + 1);
  }

  private cutModifiers(start: number, end: number): void {
    for (const { index, 0: word } of this.text.slice(start, end).matchAll(MODIFIERS)) {
      this.cut(start + index, start + index + word.length);
    }
  }

  private cutLast(mark: string, before: number): void {
    const at = this.text.lastIndexOf(mark, before - 1);
    this.cut(at, at + 1);
  }

  private cut(start: number, end: number): void {
    this.edits.replace(start, end, "");
  }
}

export function eraseTypes(text: string, locate: (offset: number) => Place): Rewritten {
  return new TypeEraser(text, locate).erase(parseTypeScript(text, locate) as unknown as TsNode);
}
