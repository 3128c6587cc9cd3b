/**
 * A closure copies the locals it uses, which means what JavaScript means only if they never change afterwards.
 * Lowering leaves notes among the statements, and this follows every path through them.
 */
import type { SourceError } from "../../../engine/errors.ts";
import type { Block, Statement } from "../../ir.ts";
import type { Binding } from "../source/model.ts";

/** `fresh` is a declaration, or a new turn of a `for (let …)`: closures made so far have another variable. */
export type Note =
  | { readonly event: "capture" | "fresh"; readonly binding: Binding }
  | { readonly event: "change"; readonly binding: Binding; readonly error: () => SourceError };

/** Throws if a captured local can change. Each state is a bit for every local that a closure may have copied. */
export function checkCaptures(code: Block, notes: ReadonlyMap<Statement, Note>, charge: (work: number) => void): void {
  const bits = new Map<Binding, bigint>();
  for (const { binding } of notes.values()) if (!bits.has(binding)) bits.set(binding, 1n << BigInt(bits.size));
  const atExit = new Map<number, bigint>();
  const atHead = new Map<number, bigint>();
  let grew = true;

  function reach(states: Map<number, bigint>, label: number, state: bigint): bigint {
    const known = states.get(label) ?? 0n;
    if (states === atHead && (known | state) !== known) grew = true;
    states.set(label, known | state);
    return known | state;
  }

  function step(statement: Statement, state: bigint): bigint {
    charge(bits.size >> 8);
    const note = notes.get(statement);
    if (note) {
      const bit = bits.get(note.binding) ?? 0n;
      if (note.event === "change" && state & bit) throw note.error();
      return note.event === "capture" ? state | bit : state & ~bit;
    }
    switch (statement.kind) {
      case "if":
        return walk(statement.yes, state) | walk(statement.no, state);
      case "block":
        return reach(atExit, statement.label, walk(statement.body, state));
      case "loop":
      case "eachBullet": {
        const head = reach(atHead, statement.label, walk(statement.body, reach(atHead, statement.label, state)));
        return reach(atExit, statement.label, statement.kind === "loop" ? 0n : head);
      }
      case "break":
      case "continue":
        reach(statement.kind === "break" ? atExit : atHead, statement.label, state);
        return 0n;
      case "return":
        return 0n;
      default:
        return state;
    }
  }

  const walk = (block: Block, state: bigint): bigint => block.reduce((now, statement) => step(statement, now), state);

  while (grew) {
    grew = false;
    walk(code, 0n);
  }
}

export function withoutNotes(code: Block, notes: ReadonlyMap<Statement, Note>): Block {
  return code.flatMap((statement): Statement | [] => {
    if (notes.has(statement)) return [];
    if (statement.kind === "if") {
      return { ...statement, yes: withoutNotes(statement.yes, notes), no: withoutNotes(statement.no, notes) };
    }
    return "body" in statement ? { ...statement, body: withoutNotes(statement.body, notes) } : statement;
  });
}
