import { closest, type Place, SourceError } from "../../engine/errors.ts";
import type { Element } from "./document.ts";
import { LOOK_FORMULAS } from "./formula.ts";

const MOST_WARNINGS = 50;
const MOST_LABELS_TO_GUESS_FROM = 500;

export const childNamed = (element: Element, name: string): Element | undefined =>
  element.children.find((child) => child.name === name);

export function requiredChild(element: Element, ...names: string[]): Element {
  for (const name of names) {
    const child = childNamed(element, name);
    if (child) return child;
  }
  throw new SourceError(element.place, `<${element.name}> has no <${names[0]}>. Add one.`);
}

/** Inline actions come before references, whatever their order in the file. */
export const actionsOf = (bullet: Element): Element[] =>
  ["action", "actionRef"].flatMap((name) => bullet.children.filter((child) => child.name === name));

/** What a document defines. */
export class Outline {
  readonly tops: Element[] = [];
  /** The number of each `bullet` element, in document order. */
  readonly bullets = new Map<Element, number>();
  readonly definitions: Element[] = [];
  readonly warnings = new Set<string>();
  /** Whether any bullet has several actions, whose clock can then lag. */
  lags = false;
  /** Whether it uses any of Xmas Hell's looks. */
  hasLooks = false;
  elementCount = 0;
  private readonly labelled = new Map(["action", "bullet", "fire"].map((name) => [name, new Map<string, Element>()]));

  constructor(readonly root: Element) {
    this.visit(root);
    if (this.tops.length > 0) return;
    const labels = [...(this.labelled.get("action")?.keys() ?? [])];
    const fix =
      labels.length > 0
        ? `Rename "${labels[0]}", or whichever action should start, to "top".`
        : 'Add <action label="top">.';
    throw new SourceError(root.place, `no action has a label that starts with "top", so nothing would run. ${fix}`);
  }

  /** What a reference names, or else the problem with it, which is an error only if it is executed. */
  resolve(reference: Element): Element | string {
    const { name, label, place } = reference;
    if (label === undefined) throw new SourceError(place, `<${name}> has no label. Add label="…".`);
    const kind = name.slice(0, -"Ref".length);
    const known = this.labelled.get(kind);
    const target = known?.get(label);
    if (target) return target;
    const worthGuessing = known && known.size <= MOST_LABELS_TO_GUESS_FROM && this.warnings.size < MOST_WARNINGS;
    const guess = worthGuessing ? closest(label, [...known.keys()]) : undefined;
    const problem = `no <${kind}> has the label "${label}". ${guess === undefined ? "Define one, or correct the label." : `Did you mean "${guess}"?`}`;
    this.warn(place, problem);
    return problem;
  }

  warn({ file, line, column }: Place, problem: string): void {
    if (this.warnings.size < MOST_WARNINGS) this.warnings.add(`${file}:${line}:${column}: warning: ${problem}`);
  }

  private visit(element: Element): void {
    const { name, label } = element;
    this.elementCount++;
    this.hasLooks ||= name === "color" || LOOK_FORMULAS.includes(name);
    const known = this.labelled.get(name);
    if (known && label !== undefined) {
      known.set(label, element);
      this.definitions.push(element);
    }
    if (name === "action" && label?.startsWith("top")) this.tops.push(element);
    if (name === "bullet") {
      this.bullets.set(element, this.bullets.size);
      this.lags ||= actionsOf(element).length > 1;
    }
    for (const child of element.children) this.visit(child);
  }
}
