/** Puts the top-level names of all a pattern's modules in one scope, so that a run's variables are one function's. */
import type * as Js from "acorn";
import { LIBRARY_HELP } from "../library-help.ts";
import { type Binding, DEFAULT_NAME, type Module, type Names, RESERVED_PREFIX } from "../source/model.ts";

export const own = (name: string): string => RESERVED_PREFIX + name;

/** The library's functions that take the site of their call first. */
export const SITED = new Set(["fire", "laser", "ring", "fan", "fork", "tween", "bullets", "cancel", "aim"]);

export const isLibrary = ({ kind, name }: Binding): boolean => kind === "builtin" && Object.hasOwn(LIBRARY_HELP, name);

export class HoistedScope {
  /** Declarations that the names given out so far need, before the modules' own code. */
  readonly preamble: string[] = [];
  private readonly spellings = new Map<Binding, string>();

  constructor(
    modules: readonly Module[],
    names: Names,
    private readonly siteOf: (node: Js.Node) => number,
  ) {
    const holders = new Map<string, Binding>();
    const unsafe = new Set<Binding>();
    for (const [local, binding] of modules.flatMap((module) => [...module.names])) {
      if (isLibrary(binding) || binding.namespace) continue;
      if (!holders.has(binding.name)) holders.set(binding.name, binding);
      // Under an alias, a local of the importer's could hide its own name.
      const isTaken = holders.get(binding.name) !== binding || names.globals.has(binding.name);
      if (isTaken || local !== binding.name || local === DEFAULT_NAME) unsafe.add(binding);
    }
    for (const binding of unsafe) {
      this.spellings.set(
        binding,
        own(`${this.spellings.size}_${binding.name === DEFAULT_NAME ? "default" : binding.name}`),
      );
    }
  }

  /** The code for a name. `use` is where it stands, which is what shots are put down to if it is passed around. */
  spell(binding: Binding, use: Js.Node): string {
    const known = this.spellings.get(binding);
    if (known) return known;
    const { name, namespace } = binding;
    if (isLibrary(binding) && (name === "self" || name === "tick")) return `${own("state")}.${name}`;
    if (isLibrary(binding) && !SITED.has(name)) return own(name);
    if (!namespace && !isLibrary(binding)) return name;
    const spelling = own(`${this.spellings.size}_${namespace ? "module" : name}`);
    this.spellings.set(binding, spelling);
    const getters = [...(namespace?.exports ?? [])]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, exported]) => `get ${JSON.stringify(key)}(){return ${this.spell(exported, use)}}`);
    const value = namespace
      ? `Object.freeze({__proto__:null,${getters}})`
      : `(...args)=>${own(name)}(${this.siteOf(use)},...args)`;
    this.preamble.push(`const ${spelling}=${value};`);
    return spelling;
  }
}
