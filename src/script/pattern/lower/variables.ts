/** Declaring, reading and assigning names, and making closures over them. */
import type * as Js from "acorn";
import type { Expression, Statement } from "../../ir.ts";
import { binary, changing, constant, context, keyOfNumbers, not, ZERO } from "../code.ts";
import type { Compilation, Slot } from "../compilation.ts";
import {
  adviseOnMismatch,
  type Capture,
  describe,
  HANDLE,
  isScalar,
  NUMBER,
  type Shape,
  type Value,
} from "../shapes.ts";
import { type Binding, functionNamed, isWritable, quote, type SourceFunction } from "../source/model.ts";
import { notCompiled } from "../source/subset.ts";
import { isConstant, NOTHING, number, numbersOf, scalar } from "../values.ts";
import type { Body, Optional } from "./body.ts";
import type { Note } from "./capture-check.ts";
import { allocate, indexable, initialise, LARGEST_UNINDEXED, overwrite, raiseFlag, variablesFor } from "./storage.ts";

export function bindingOf(body: Body, node: Js.Node): Binding {
  const binding = body.compilation.names.bindings.get(node);
  if (!binding) throw body.error("this name is not defined. Declare it with const or let.", node);
  return binding;
}

export function note(body: Body, happening: Note): void {
  const { captured, reassigned } = happening.binding;
  if (!captured || !reassigned) return;
  const marker: Statement = { kind: "block", label: -1, body: [] };
  body.notes.set(marker, happening);
  body.emit(marker);
}

function builtinValue(body: Body, name: string): Value {
  const { shapes } = body.compilation;
  if (name === "self" || name === "player") return scalar(HANDLE, context(name));
  if (name === "rank" || name === "tick") return number(context(name));
  if (name === "NaN" || name === "Infinity") return number(constant(Number(name)));
  if (name === "undefined") return NOTHING;
  if (name !== "field") return { shape: shapes.builtin(name), cells: [] };
  const keys = ["height", "width"] as const;
  return { shape: shapes.object(new Map(keys.map((key) => [key, NUMBER]))), cells: keys.map(context) };
}

const tooEarly = ({ name }: Binding) =>
  `${quote(name)} is used before its declaration has run. Move the declaration above, and out of any case.`;
const neverSet = ({ name }: Binding) =>
  `${quote(name)} is read before it is given a value. Declare it with one, such as 0 or null.`;

function awaitShared(body: Body, problem: string): never {
  body.version.waitingError ??= body.error(problem);
  body.postpone();
}

/** Refuses, now or at run time, to use a name whose declaration has not run. */
function checkDeclared(body: Body, binding: Binding): void {
  if (binding.kind === "function") return;
  const { callee, usage } = body.version;
  if (binding.shared && (callee || !usage.early)) {
    if (!usage.early) return;
    const order = constant(binding.order ?? 0);
    body.when(binary("<", body.compilation.progress, order), () => body.fail(tooEarly(binding)));
  } else if (!body.slots.has(binding)) {
    if (body.incomplete) body.postpone();
    throw body.error(tooEarly(binding));
  }
}

/** Where top-level code is interpreted, module-level names get their storage from here, when first they are used. */
export const suppliers = new WeakMap<Compilation, (body: Body, binding: Binding) => Slot>();

function slotOf(body: Body, binding: Binding): Slot {
  checkDeclared(body, binding);
  const { sharedSlots } = body.compilation;
  const supply = binding.shared && !sharedSlots.has(binding) && suppliers.get(body.compilation);
  if (supply) sharedSlots.set(binding, supply(body, binding));
  return body.slots.get(binding) ?? sharedSlots.get(binding) ?? awaitShared(body, tooEarly(binding));
}

export function readBinding(body: Body, binding: Binding): Value {
  if (binding.kind === "builtin") return builtinValue(body, binding.name);
  if (binding.kind === "global") throw body.error(notCompiled(quote(binding.name)));
  if (binding.namespace) return { shape: body.compilation.shapes.namespace(binding.namespace), cells: [] };
  const named = functionNamed(binding);
  if (named) {
    checkDeclared(body, binding);
    return makeClosure(body, named);
  }
  const { value, assigned } = slotOf(body, binding);
  if (!value) {
    if (binding.shared) awaitShared(body, neverSet(binding));
    throw body.incomplete ? body.postpone() : body.error(neverSet(binding));
  }
  const isTested = body.presence.has(body.node) && body.compilation.names.bindings.get(body.node) === binding;
  if (assigned && isTested) body.presence.set(body.node, body.pinCode(assigned));
  else if (assigned) body.when(not(assigned), () => body.fail(neverSet(binding)));
  return value;
}

/** Records that a declaration has run. */
function enterSlot(body: Body, binding: Binding, slot: Slot): void {
  body.slots.set(binding, slot);
  note(body, { event: "fresh", binding });
  if (!binding.shared) return;
  body.progress = binding.order ?? 0;
  if (!body.compilation.sharedSlots.has(binding)) body.compilation.discoveries++;
  body.compilation.sharedSlots.set(binding, slot);
}

/** Room for a variable that needs its own. Top-level code may be lowered again, and then finds the same globals. */
export function storageFor(body: Body, binding: Binding, shape: Shape): Value {
  const known = body.compilation.sharedSlots.get(binding)?.value;
  if (known) return known;
  const writable = isWritable(binding) ? binding : undefined;
  const changes = Boolean(writable || binding.reassigned);
  const inMemory = writable ? shape.kind === "array" : !changes || (binding.indexed && shape.size > LARGEST_UNINDEXED);
  if (inMemory) return { ...allocate(body, shape, binding.shared ? "global" : "frame", changes), writable };
  return { ...variablesFor(body, shape, binding.shared ? "global" : "local"), writable };
}

/** Declares a name for storage that already holds its value. */
export function declareStored(body: Body, binding: Binding, value: Value): void {
  enterSlot(body, binding, { value });
}

export function declare(body: Body, binding: Binding, value: Value): void {
  const changes = binding.reassigned || isWritable(binding);
  if (changes || (binding.shared && !isConstant(value))) {
    declareStored(body, binding, initialise(body, storageFor(body, binding, value.shape), value));
  } else {
    const moves = !isScalar(value.shape) && (binding.indexed || value.shape.size > LARGEST_UNINDEXED);
    const kept = moves && (binding.indexed || isConstant(value)) ? indexable(body, value) : value;
    declareStored(body, binding, body.pin(kept));
  }
}

/** A local `const` that may be undefined: like an unset `let`, it is safe only to test. */
export function declareOptional(body: Body, binding: Binding, { present, value }: Optional): void {
  declare(body, binding, value);
  if (present.kind === "local") body.slots.set(binding, { ...body.slots.get(binding), assigned: present });
}

/** `let name;`, whose shape is that of the first value assigned to it. */
export function declareUnset(body: Body, binding: Binding): void {
  if (!binding.reassigned) {
    declare(body, binding, { ...NOTHING, why: neverSet(binding) });
    return;
  }
  const { compilation } = body;
  const flag = () => (binding.shared ? changing("global", compilation.globals++) : changing("local", body.locals++));
  const slot = compilation.sharedSlots.get(binding) ?? { assigned: flag() };
  if (slot.assigned) body.emit({ kind: "set", target: slot.assigned, value: ZERO });
  enterSlot(body, binding, slot);
}

/** Declares a name that always means one function. Its closure is made wherever it is used. */
export function declareFunction(body: Body, binding: Binding, node: Js.Node): void {
  enterSlot(body, binding, {});
  noteCaptures(body, node);
}

/** From a function's declaration on, the locals that it uses must not change. */
export function noteCaptures(body: Body, node: Js.Node): void {
  for (const outer of carriedBy(body, sourceOf(body, node))) {
    if (body.slots.get(outer)?.value) note(body, { event: "capture", binding: outer });
  }
}

export function assign(body: Body, binding: Binding, value: Value): Value {
  const slot = slotOf(body, binding);
  if (!slot.value) {
    slot.value = storageFor(body, binding, value.shape);
    if (binding.shared) body.compilation.discoveries++;
  }
  const { shape } = slot.value;
  if (shape !== value.shape) {
    const wanted = `${quote(binding.name)} holds ${describe(shape)} and must keep that shape`;
    throw body.wrongShape(value, wanted, adviseOnMismatch(shape, value.shape));
  }
  const problem =
    `${quote(binding.name)} changes after a closure has captured it, and a closure has only a copy. ` +
    "Capture a const copy of it, pass it as an argument, or declare it at the top of the module.";
  const place = body.place();
  note(body, { event: "change", binding, error: () => body.error(problem, place) });
  overwrite(body, slot.value, value);
  raiseFlag(body, slot.assigned);
  return slot.value;
}

function sourceOf(body: Body, node: Js.Node): SourceFunction {
  const source = body.compilation.names.functions.get(node);
  if (!source) throw body.error("this is not a function. Write function* () { … }.", node);
  return source;
}

/** The locals that a function needs: those it names, and those of the local functions that it names. */
export function carriedBy(body: Body, source: SourceFunction): readonly Binding[] {
  let carried = body.compilation.carriedBy.get(source);
  if (!carried) {
    const found = new Set(source.outerLocals);
    for (const binding of found) {
      const named = functionNamed(binding);
      const more = named ? sourceOf(body, named).outerLocals : [];
      for (const outer of more) {
        body.charge(1);
        found.add(outer);
      }
    }
    carried = [...found];
    body.compilation.carriedBy.set(source, carried);
  }
  return carried;
}

function keyOfConstant(value: Value): string {
  if ("cells" in value || value.shape.size === 1) return keyOfNumbers(numbersOf(value));
  return `@${value.at.region.start + value.at.offset}`;
}

export function makeClosure(body: Body, node: Js.Node): Value {
  const source = sourceOf(body, node);
  const captures: Capture[] = [];
  const cells: Expression[] = [];
  let fixedKey = "";
  for (const binding of carriedBy(body, source)) {
    body.charge(1);
    if (binding.kind !== "function" && !body.slots.has(binding) && !body.incomplete) {
      const problem = `this closure copies ${quote(binding.name)} before its declaration has run.`;
      throw body.error(`${problem} Declare it earlier, or pass it as an argument; a bullet's script has it as self.`);
    }
    if (functionNamed(binding)) continue;
    const value = readBinding(body, binding);
    note(body, { event: "capture", binding });
    if (value.shape.size > 0 && isConstant(value)) {
      captures.push({ binding, fixed: value });
      fixedKey += `${captures.length}=${keyOfConstant(value)} `;
    } else {
      captures.push({ binding, shape: value.shape, offset: cells.length });
      cells.push(...body.cells(value));
    }
  }
  return { shape: body.checkLimits(body.compilation.shapes.closure(source, captures, cells.length, fixedKey)), cells };
}
