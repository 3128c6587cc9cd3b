import type * as Js from "acorn";
import { SourceError } from "../../../engine/errors.ts";
import { isInPackage } from "./imports.ts";
import { errorAt, type Module } from "./model.ts";

const MOST_FINDINGS = 50;

/** Gathers what is wrong with a pattern, so that its author hears it all at once. */
export class Findings {
  private readonly warnings: string[] = [];
  private readonly pardonable = new Set<SourceError>();
  private readonly mistakes = new Map<string, SourceError>();

  /** A package may hold code for other hosts, which never runs here. Its faults are met only by running it. */
  listensTo(module: Module): boolean {
    return this.mistakes.size < MOST_FINDINGS && !isInPackage(module.path);
  }

  mistake(module: Module, node: Js.Node, problem: string): void {
    if (this.listensTo(module)) this.add(errorAt(module, node, problem));
  }

  /** A mistake that is let off with a warning if the whole pattern compiles, which shows that it never runs. */
  mistakeIfRun(module: Module, node: Js.Node, problem: string): void {
    if (!this.listensTo(module)) return;
    const error = errorAt(module, node, problem);
    this.pardonable.add(error);
    this.add(error);
  }

  get areAllPardonable(): boolean {
    return [...this.mistakes.values()].every((error) => this.pardonable.has(error));
  }

  /** All that was found, as warnings. */
  pardon(): string[] {
    return [...this.warnings, ...[...this.mistakes.values()].map(({ message }) => message)];
  }

  warn(module: Module, node: Js.Node, problem: string): void {
    if (this.warnings.length < MOST_FINDINGS) this.warnings.push(errorAt(module, node, problem).message);
  }

  /** Runs `check`, and keeps the mistake that it throws. */
  attempt<T>(check: () => T): T | undefined {
    try {
      return check();
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      this.add(error);
      return undefined;
    }
  }

  add(error: SourceError): void {
    const { file, line, column } = error.place;
    const key = `${line}:${column}:${file}`;
    if (this.mistakes.size < MOST_FINDINGS && !this.mistakes.has(key)) this.mistakes.set(key, error);
  }

  /** Throws the first mistake, with the rest as its `others`. Each file's are in the order of its lines. */
  throwAny(): void {
    const found = [...this.mistakes.values()];
    const rank = ({ place }: SourceError) => found.findIndex((other) => other.place.file === place.file);
    const [first, ...others] = found.toSorted(
      (a, b) => rank(a) - rank(b) || a.place.line - b.place.line || a.place.column - b.place.column,
    );
    if (first) throw Object.assign(first, { others });
  }
}
