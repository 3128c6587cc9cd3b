/** Reads a pattern and all that it imports, and joins each import to the declaration that it means. */
import type * as Js from "acorn";
import { SourceError, suggest } from "../../../engine/errors.ts";
import { checkTextSize, type ReadSource, resolvePath } from "../../sources.ts";
import { LIBRARY_HELP, LIBRARY_SPECIFIER } from "../library-help.ts";
import { MAX_FILES, MAX_TOTAL_CHARACTERS } from "../limits.ts";
import { declaredBy, hoistedVars } from "./declarations.ts";
import type { Findings } from "./findings.ts";
import { findImport, isInPackage, JSON_FILE, TYPESCRIPT_FILE } from "./imports.ts";
import { type Binding, errorAt, type Module, quote } from "./model.ts";
import { parseModule } from "./parse.ts";
import { toJavaScript } from "./to-javascript.ts";

/** A name taken from another module, or with no `name` the whole module. */
interface Request {
  readonly from: LoadedModule;
  readonly name?: string;
  readonly node: Js.Node;
}

interface LoadedModule extends Module {
  readonly imports: Map<string, Request>;
  /** What each `export` names: one of the module's own names, or another module's export. */
  readonly offers: Map<string, string | Request>;
  readonly starred: Set<LoadedModule>;
  readonly asNamespace: Binding;
  /** It stands in for a file that is missing or does not parse. */
  broken?: boolean;
}

interface Sources {
  /** In the order that their top-level code runs, so the pattern's own file is last. */
  readonly modules: readonly Module[];
  readonly characters: number;
}

function createModule(path: string, source: string): LoadedModule {
  const { text, locate } = toJavaScript(path, source);
  const module: LoadedModule = {
    path,
    text,
    locate,
    statements: parseModule(text, locate).body,
    names: new Map(),
    exports: new Map(),
    imports: new Map(),
    offers: new Map(),
    starred: new Set(),
    asNamespace: {
      name: path,
      kind: "namespace",
      shared: true,
      get namespace() {
        return module;
      },
    },
  };
  return module;
}

const brokenModule = (): LoadedModule => Object.assign(createModule("", ""), { broken: true });

function createLibrary(): LoadedModule {
  const library = createModule(LIBRARY_SPECIFIER, "");
  for (const name of Object.keys(LIBRARY_HELP)) {
    library.names.set(name, { name, kind: "builtin", shared: true });
    library.offers.set(name, name);
  }
  return library;
}

/** What a name means when its import is at fault, so that its uses are not reported too. */
const standIn = (name: string): Binding => ({ name, kind: "let", shared: true });

const spelling = (name: Js.Identifier | Js.Literal) => (name.type === "Identifier" ? name.name : String(name.value));

/** Notes what one top-level statement declares, imports and exports. */
function survey(module: LoadedModule, statement: Js.AnyNode, open: (source: Js.Literal) => LoadedModule): void {
  for (const binding of declaredBy(statement, true)) {
    module.names.set(binding.name, binding);
    if (statement.type === "ExportNamedDeclaration") module.offers.set(binding.name, binding.name);
    if (statement.type === "ExportDefaultDeclaration") module.offers.set("default", binding.name);
  }
  if (statement.type === "ImportDeclaration") {
    const from = open(statement.source);
    for (const node of statement.specifiers) {
      const named = node.type === "ImportSpecifier" ? spelling(node.imported) : "default";
      const name = node.type === "ImportNamespaceSpecifier" ? undefined : named;
      module.imports.set(node.local.name, { from, name, node });
    }
  } else if (statement.type === "ExportNamedDeclaration") {
    const from = statement.source && open(statement.source);
    for (const node of statement.specifiers) {
      const name = spelling(node.local);
      module.offers.set(spelling(node.exported), from ? { from, name, node } : name);
    }
  } else if (statement.type === "ExportAllDeclaration") {
    const from = open(statement.source);
    if (statement.exported) module.offers.set(spelling(statement.exported), { from, node: statement });
    else module.starred.add(from);
  }
}

/** Follows named imports and exports back to a declaration, as far as `export *` has been filled in. */
function follow(request: Request): Binding | undefined {
  let { from, name } = request;
  for (let hops = 0; hops <= MAX_FILES; hops++) {
    if (name === undefined) return from.asNamespace;
    if (from.broken || [...from.starred].some(({ broken }) => broken)) return standIn(name);
    const offer = from.offers.get(name);
    if (offer === undefined) return undefined;
    const next = typeof offer === "string" ? from.imports.get(offer) : offer;
    if (!next) return from.names.get(offer as string);
    ({ from, name } = next);
  }
  return undefined;
}

const MAX_STARRED_NAMES = 100_000;

/** Turns each `export *` into named exports. As in JavaScript, a name that two of them disagree on is left out. */
function expandStars(modules: readonly LoadedModule[]): void {
  const own = new Map(modules.map((module) => [module, new Set(module.offers.keys())]));
  let steps = 0;
  for (const module of modules) {
    const found = new Map<string, Request | undefined>();
    const seen = new Set([module]);
    const walk = (through: LoadedModule, hiders: readonly LoadedModule[]): void => {
      for (const from of through.starred) {
        if (seen.has(from)) continue;
        seen.add(from);
        for (const name of own.get(from) ?? []) {
          const node = module.statements[0];
          if (++steps > MAX_STARRED_NAMES) {
            throw errorAt(module, node, `export * passes the limit of ${MAX_STARRED_NAMES} names. Export by name.`);
          }
          if (name === "default" || hiders.some((hider) => own.get(hider)?.has(name))) continue;
          const [request, rival] = [{ from, name, node }, found.get(name)];
          const agrees = !found.has(name) || (rival && follow(rival) === follow(request));
          found.set(name, agrees ? request : undefined);
        }
        walk(from, [...hiders, from]);
      }
    };
    walk(module, [module]);
    for (const [name, request] of found) if (request) module.offers.set(name, request);
  }
}

function demand(module: LoadedModule, request: Request, findings: Findings): Binding {
  const binding = follow(request);
  if (binding) return binding;
  const { from, name = "", node } = request;
  const offered = [...from.offers.keys()].filter((other) => other !== name);
  let fix = offered.length > 0 ? suggest(name, offered) : "Put export before its declaration there.";
  if (name === "default") fix = `Import by name, in braces: import { ${offered[0] ?? "name"} } from …`;
  else if (JSON_FILE.test(from.path)) fix = "JSON has only a default export: import data from …";
  findings.add(errorAt(module, node, `${quote(from.path)} has no export ${quote(name)}. ${fix}`));
  return standIn(name);
}

function link(modules: readonly LoadedModule[], findings: Findings): void {
  expandStars(modules);
  let order = 0;
  for (const module of modules) {
    for (const binding of module.names.values()) binding.order = ++order;
    // What TypeScript only passes on may be a type, which is gone by now.
    const passedOn = new Set(TYPESCRIPT_FILE.test(module.path) ? module.offers.values() : []);
    for (const [local, request] of module.imports) {
      if (!passedOn.has(local) || follow(request)) module.names.set(local, demand(module, request, findings));
    }
    for (const [name, offer] of module.offers) {
      if (typeof offer !== "string" && passedOn.has(offer) && !follow(offer)) continue;
      const binding = typeof offer === "string" ? module.names.get(offer) : demand(module, offer, findings);
      if (binding) module.exports.set(name, binding);
    }
  }
}

const COMMON_JS = /\b(module\.exports|exports\.\w|require\(|typeof exports)/;

export function loadSources(entry: string, readAnew: ReadSource, findings: Findings): Sources {
  const texts = new Map<string, string | undefined>();
  const read: ReadSource = (path) => (texts.has(path) ? texts : texts.set(path, readAnew(path))).get(path);
  const library = createLibrary();
  const loaded = new Map<string, LoadedModule>();
  const ordered: LoadedModule[] = [];
  let characters = 0;

  function load(path: string, text: string): LoadedModule {
    const module = findings.attempt(() => createModule(path, text)) ?? brokenModule();
    // Keyed as an import would spell it, so that a cycle back to the first file finds it.
    loaded.set(resolvePath(path, path.split("/").at(-1) ?? ""), module);
    for (const statement of module.statements) survey(module, statement, (source) => open(module, source));
    for (const binding of hoistedVars(module.statements, true)) module.names.set(binding.name, binding);
    ordered.push(module);
    return module;
  }

  function open(importer: Module, source: Js.Literal): LoadedModule {
    const specifier = String(source.value);
    if (specifier === LIBRARY_SPECIFIER) return library;
    const found = findImport(importer.path, specifier, read);
    if ("problem" in found) {
      findings.add(errorAt(importer, source, found.problem));
      return brokenModule();
    }
    const { path } = found;
    const known = loaded.get(path);
    if (known) return known;
    if (loaded.size >= MAX_FILES) {
      throw errorAt(importer, source, `this import passes the limit of ${MAX_FILES} files in a pattern. Merge some.`);
    }
    const text = read(path) ?? "";
    count(path, text);
    if (characters > MAX_TOTAL_CHARACTERS) {
      throw errorAt(importer, source, "this import passes the limit of 8 MiB for a pattern's files. Import less.");
    }
    const module = load(path, text);
    if (isInPackage(path) && module.offers.size + module.starred.size === 0 && COMMON_JS.test(text)) {
      const problem = `${quote(specifier)} is CommonJS, and a pattern imports only ES modules.`;
      throw errorAt(importer, source, `${problem} Look for a build or a package that has them.`);
    }
    return module;
  }

  function count(path: string, text: string): void {
    checkTextSize(path, text);
    characters += text.length;
  }

  const text = read(entry);
  if (text === undefined) throw new SourceError({ file: entry, line: 1, column: 1 }, "no such file. Check the path.");
  count(entry, text);
  load(entry, text);
  link([library, ...ordered], findings);
  return { modules: ordered, characters };
}
