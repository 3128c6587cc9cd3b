/** Lists all that a user's TypeScript can reach in a built package, one name a line, so that a change reads as a diff. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

const FORMAT = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;
const HIDDEN = ts.ModifierFlags.Private | ts.ModifierFlags.Protected;

/** The declaration file of each import path in a package.json. */
function entriesOf(root: string): [string, string][] {
  const { name, exports } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  return Object.entries<{ types?: string }>(exports).flatMap(([path, { types }]): [string, string][] =>
    types ? [[name + path.slice(1), join(root, types)]] : [],
  );
}

class Reporter {
  /** The lines of each named type, once it has been reached. */
  readonly types = new Map<ts.Symbol, string[]>();
  private readonly checker: ts.TypeChecker;

  constructor(private readonly program: ts.Program) {
    this.checker = program.getTypeChecker();
  }

  describeModule(name: string, file: string): string[] {
    const source = this.program.getSourceFile(file);
    const module = source && this.checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is missing. Run "npm run build:lib".`);
    return this.checker
      .getExportsOfModule(module)
      .map((exported) => {
        const symbol = this.resolve(exported);
        this.reach(symbol);
        const isValue = symbol.flags & ts.SymbolFlags.Value;
        return isValue ? this.describeValue(`${name} ${exported.name}`, symbol) : `${name} type ${exported.name}`;
      })
      .sort();
  }

  private resolve(symbol: ts.Symbol): ts.Symbol {
    return symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol;
  }

  private isOurs(declaration: ts.Declaration): boolean {
    const file = declaration.getSourceFile();
    return !this.program.isSourceFileDefaultLibrary(file) && !this.program.isSourceFileFromExternalLibrary(file);
  }

  /** Unions are sorted, since the checker orders them by when it met each member. */
  private print(type: ts.Type, flags = FORMAT): string {
    const text = this.checker.typeToString(type, undefined, flags);
    return text.replace(/"[^"]*"(?: \| "[^"]*")+/g, (union) => union.split(" | ").sort().join(" | "));
  }

  private describeValue(label: string, symbol: ts.Symbol): string {
    const [declaration] = symbol.declarations ?? [];
    for (const each of symbol.declarations ?? []) this.reachFrom(each);
    const type = this.checker.getTypeOfSymbol(symbol);
    const constructors = type
      .getConstructSignatures()
      .map((made) => `new ${this.checker.signatureToString(made, undefined, FORMAT)}`);
    const notes = [
      symbol.flags & ts.SymbolFlags.Optional && "optional",
      declaration && ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Readonly && "readonly",
      symbol.getJsDocTags().some(({ name }) => name === "deprecated") && "deprecated",
    ].filter(Boolean);
    return `${label}: ${constructors.join(", ") || this.print(type)}${notes.length > 0 ? ` // ${notes.join(", ")}` : ""}`;
  }

  /** Follows every name in a declaration. A class's members are followed one by one, as some are private. */
  private reachFrom(node: ts.Node): void {
    const symbol = ts.isIdentifier(node) && this.checker.getSymbolAtLocation(node);
    if (symbol) this.reach(this.resolve(symbol));
    ts.forEachChild(node, (child) => {
      if (!ts.isClassElement(child) || !(ts.getCombinedModifierFlags(child) & HIDDEN)) this.reachFrom(child);
    });
  }

  private reach(symbol: ts.Symbol): void {
    const { Interface, Class, TypeAlias } = ts.SymbolFlags;
    const declarations = symbol.declarations?.filter((declaration) => this.isOurs(declaration)) ?? [];
    if (!(symbol.flags & (Interface | Class | TypeAlias)) || declarations.length === 0 || this.types.has(symbol))
      return;
    const lines: string[] = [];
    this.types.set(symbol, lines);
    for (const declaration of declarations) this.reachFrom(declaration);
    const type = this.checker.getDeclaredTypeOfSymbol(symbol);
    const alias = declarations.find(ts.isTypeAliasDeclaration);
    // The checker would spell a generic alias out over every type that it could be given.
    const written = alias?.typeParameters && alias.type.getText().replace(/\s+/g, " ");
    if (alias) lines.push(`${symbol.name} = ${written ?? this.print(type, FORMAT | ts.TypeFormatFlags.InTypeAlias)}`);
    if (!(type.flags & ts.TypeFlags.Object) || this.checker.isArrayLikeType(type)) return;
    for (const member of this.checker.getPropertiesOfType(type)) {
      const isHidden = member.declarations?.some((declaration) => ts.getCombinedModifierFlags(declaration) & HIDDEN);
      const isInherited = member.declarations?.every((declaration) => !this.isOurs(declaration));
      if (!isHidden && !isInherited) lines.push(this.describeValue(`${symbol.name}.${member.name}`, member));
    }
  }
}

/** The exports of the package built in `root`, then the members of every type that they lead to. */
export function reportApi(root: string): string {
  const entries = entriesOf(root);
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    { strict: true, module: ts.ModuleKind.NodeNext, lib: ["lib.es2022.d.ts", "lib.dom.d.ts"], types: [] },
  );
  const reporter = new Reporter(program);
  const modules = entries.map(([name, file]) => reporter.describeModule(name, file).join("\n"));
  const types = [...reporter.types.values()].map((lines) => lines.sort().join("\n")).filter(Boolean);
  return `${[...modules, ...types.sort()].join("\n\n")}\n`;
}
