/**
 * Finds the scripts of an interpreted pattern that are within the compiled subset, and compiles them.
 *
 * A script that captures only what never changes is lifted whole, so its bullets never enter the interpreter. Failing
 * that, a wrapper such as `() => weave(this.sway)` is interpreted once, and *hands over* to the compiled generator.
 */
import type * as Js from "acorn";
import { SourceError } from "../../../engine/errors.ts";
import type { InterpretedScript } from "../../../engine/simulation-types.ts";
import type { GuestCode, Layout, Lift } from "../../guest-code.ts";
import { constant } from "../code.ts";
import type { Compilation, Slot } from "../compilation.ts";
import type { Body } from "../lower/body.ts";
import { allocate } from "../lower/storage.ts";
import { carriedBy, makeClosure, suppliers } from "../lower/variables.ts";
import { argumentsTaken, launchOf, versionFor } from "../lower/versions.ts";
import { addRoot, lowerAll } from "../roots.ts";
import type { ShapeOf } from "../shapes.ts";
import { isInPackage } from "../source/imports.ts";
import {
  type Binding,
  type FunctionNode,
  functionNamed,
  plainKey,
  quote,
  type SourceFunction,
} from "../source/model.ts";
import { number } from "../values.ts";
import { Guesser } from "./guess.ts";
import { shapeOf } from "./layouts.ts";
import type { Usage } from "./usage.ts";

/** Each candidate is compiled once on trial, so their number is bounded. */
const MOST_CANDIDATES = 500;
const WORK_OF_ALL_TRIALS = 4;

/** One script to compile: a whole function, or the generator that a wrapper's `call` starts. */
export interface Plan {
  readonly source: SourceFunction;
  readonly call?: Js.CallExpression;
  /** The rest is found by compiling it. */
  captures: readonly Binding[];
  needs: readonly Binding[];
  lift: Omit<Lift, "needs">;
  callee: number;
}

export class Lifter {
  readonly plans: Plan[] = [];
  readonly interpreted: InterpretedScript[] = [];
  private readonly guesser: Guesser;
  private workLeft: number;

  constructor(
    private readonly usage: Usage,
    private readonly begin: () => Compilation,
    emitter: FunctionNode | undefined,
  ) {
    this.guesser = new Guesser(usage);
    this.workLeft = WORK_OF_ALL_TRIALS * begin().workLeft;
    const scripts = new Set(usage.scripts.flatMap(({ node }) => this.functionsIn(node)));
    const sources = [...usage.names.functions.values()].filter(({ node, module }) => {
      return scripts.has(node) || (node !== emitter && !isInPackage(module.path) && this.mayBeScript(node));
    });
    for (const [index, source] of sources.entries()) this.consider(source, index < MOST_CANDIDATES);
    for (const { node, module } of usage.scripts) {
      const source = node.type === "CallExpression" ? node.callee : node;
      if (source.type !== "MemberExpression" || usage.functionOf(source)) continue;
      if (source.object.type !== "ThisExpression" && plainKey(source) !== "bind") continue;
      const place = module.locate(node.start);
      this.interpreted.push({ place, cause: place, why: "a method is outside the compiled subset." });
    }
  }

  /** Compiles every plan into one program, and says where the guest must put the constants that they read. */
  compile(compilation: Compilation): { lifts: Lift[]; shared: GuestCode["shared"]; sharedNames: Binding[] } {
    const shared = this.lower(compilation, this.plans);
    const sharedNames = [...shared.keys()];
    const lifts = this.plans.map(({ lift, needs }) => ({
      ...lift,
      needs: needs.map((name) => sharedNames.indexOf(name)),
    }));
    return { lifts, shared: [...shared.values()], sharedNames };
  }

  private functionsIn(node: Js.AnyNode): FunctionNode[] {
    if (node.type === "ConditionalExpression")
      return [node.consequent, node.alternate].flatMap((side) => this.functionsIn(side));
    const found = this.usage.functionOf(node);
    return found ? [found] : [];
  }

  /** The calls of known generators that a wrapper returns. */
  private handOversOf(node: FunctionNode): Js.CallExpression[] {
    const callsIn = (result: Js.AnyNode): Js.CallExpression[] => {
      if (result.type === "ConditionalExpression") return [result.consequent, result.alternate].flatMap(callsIn);
      return result.type === "CallExpression" && this.usage.functionOf(result.callee)?.generator ? [result] : [];
    };
    return node.generator ? [] : this.usage.returnsOf(node).flatMap(callsIn);
  }

  /** Whether it gives a generator and is passed around, so that it could reach a shot by some path. */
  private mayBeScript(node: FunctionNode): boolean {
    const { usage } = this;
    if (node.params.length > 1 || !(node.generator || this.handOversOf(node).length > 0)) return false;
    const parent = usage.parentOf(node);
    if (parent.type === "MethodDefinition" || (parent.type === "Property" && (parent.method || parent.kind !== "init")))
      return false;
    const name = usage.nameOf(node);
    const isBound = node.type === "FunctionDeclaration" || parent.type === "VariableDeclarator";
    return (isBound && name ? usage.usesOf(name) : [node]).some((use) => !usage.callOf(use));
  }

  private consider(source: SourceFunction, hasRoom: boolean): void {
    const place = source.module.locate(source.node.start);
    if (!hasRoom || this.workLeft < 0) {
      this.interpreted.push({ place, cause: place, why: "the pattern has too many scripts to compile them all." });
      return;
    }
    const refusal = this.tryPlan(source);
    if (!refusal) return;
    const calls = this.handOversOf(source.node);
    const failure = calls.map((call) => this.tryPlan(source, call)).find((error) => error !== undefined);
    const { place: cause, problem } = failure ?? refusal;
    const onlyStart = calls.length > 0 && !failure;
    this.interpreted.push({
      place,
      cause,
      why: onlyStart ? `only its start is, and the generator is compiled: ${problem}` : problem,
    });
  }

  private tryPlan(source: SourceFunction, call?: Js.CallExpression): SourceError | undefined {
    const plan: Plan = { source, call, captures: [], needs: [], lift: { layouts: [], indexed: false }, callee: 0 };
    const trial = this.begin();
    const work = trial.workLeft;
    try {
      plan.needs = [...this.lower(trial, [plan]).keys()];
      if (trial.needsKnownStrings) {
        throw new SourceError(trial.sites[0], "it orders strings, or signals a name that is chosen as it runs.");
      }
      this.plans.push(plan);
      return undefined;
    } catch (error) {
      if (!(error instanceof SourceError) || trial.mistakes.has(error)) throw error;
      return error;
    } finally {
      this.workLeft -= work - trial.workLeft;
    }
  }

  private lower(compilation: Compilation, plans: readonly Plan[]): Map<Binding, GuestCode["shared"][number]> {
    const shared = new Map<Binding, GuestCode["shared"][number]>();
    const supplyShared = (body: Body, binding: Binding): Slot => {
      if (binding.reassigned) throw body.error(`${quote(binding.name)} changes, and interpreted code shares it.`);
      const known = this.guesser.constantOf(binding.initial);
      if (known !== undefined) return { value: number(constant(known)) };
      const layout = this.layoutOf(body, binding);
      shared.set(binding, { layout, firstGlobal: compilation.globals });
      return { value: allocate(body, body.checkLimits(shapeOf(compilation.shapes, layout)), "global", false) };
    };
    suppliers.set(compilation, supplyShared);
    for (const plan of plans) {
      const { module, node } = plan.source;
      addRoot(compilation, module, plan.call ?? node, false, (body) => {
        if (plan.call) this.lowerHandOver(body, plan, plan.call);
        else this.lowerWhole(body, plan);
      });
    }
    lowerAll(compilation, false);
    return shared;
  }

  private layoutOf(body: Body, binding: Binding): Layout {
    const guess = this.guesser.ofBinding(binding) ?? "number";
    if (guess !== "other") return guess;
    throw body.error(
      `${quote(binding.name)} is not a number, a boolean, a string, a handle, or plain data that is sure never to change. ` +
        "Copy what the script needs of it into consts.",
    );
  }

  /** A closure made in a loop's body keeps that turn's counter, if only the loop's head changes it. */
  private isCounter(binding: Binding, closure: Js.Node): boolean {
    const { usage } = this;
    const declaration = usage.declarations.get(binding);
    const head = declaration && usage.parentOf(usage.parentOf(declaration));
    const loop = head?.type === "VariableDeclaration" && head.kind === "let" ? usage.parentOf(head) : undefined;
    if (loop?.type !== "ForStatement" || closure.start < loop.body.start) return false;
    const inUpdate = ({ start }: Js.Node) => loop.update && start >= loop.update.start && start < loop.update.end;
    return usage.usesOf(binding).every((use) => !usage.isWritten(use) || inUpdate(use));
  }

  private lowerWhole(body: Body, plan: Plan): void {
    const { source } = plan;
    const refusal = this.usage.names.uncompiled.get(source);
    if (refusal) throw refusal;
    const carried = carriedBy(body, source);
    plan.captures = carried.filter((binding) => !functionNamed(binding));
    const layouts = plan.captures.map((binding) => {
      if (binding.reassigned && !this.isCounter(binding, source.node)) {
        throw body.error(`${quote(binding.name)} may change after the script captures it. Capture a const copy of it.`);
      }
      // The guest reads the values by name, where the script is written.
      if (!source.outerLocals.has(binding) && this.isShadowed(binding, source)) {
        throw body.error(`it reaches ${quote(binding.name)}, which another of that name hides here. Rename one.`);
      }
      return this.layoutOf(body, binding);
    });
    for (const binding of carried) body.slots.set(binding, {});
    for (const [index, binding] of plan.captures.entries()) {
      body.slots.set(binding, { value: body.localsFor(shapeOf(body.compilation.shapes, layouts[index])) });
    }
    const { callee, indexed } = launchOf(body, makeClosure(body, source.node), true);
    Object.assign(plan, { callee, lift: { layouts, indexed } });
  }

  private isShadowed(binding: Binding, source: SourceFunction): boolean {
    const owners = new Set<SourceFunction | undefined>();
    for (let owner = source.parent; owner; owner = owner.parent) owners.add(owner);
    const rivals = [...this.usage.declarations.keys()].filter(({ name, shared }) => name === binding.name && !shared);
    return rivals.some((rival) => rival !== binding && (owners.has(rival.owner) || !rival.owner));
  }

  private lowerHandOver(body: Body, plan: Plan, call: Js.CallExpression): void {
    const generator = this.usage.functionOf(call.callee) as FunctionNode;
    const carried = carriedBy(body, this.usage.names.functions.get(generator) as SourceFunction);
    const local = carried.find((binding) => !functionNamed(binding));
    if (local) throw body.error(`the generator captures ${quote(local.name)}. Pass that as an argument instead.`);
    for (const binding of carried) body.slots.set(binding, {});
    const closure = makeClosure(body, generator).shape as ShapeOf<"function">;
    const layouts = call.arguments
      .slice(0, argumentsTaken(closure, call.arguments.length))
      .map((argument, position) => {
        const parameter = this.usage.names.bindings.get(generator.params[position]);
        const guess = this.guesser.of(argument) ?? (parameter && this.guesser.scalarOf(parameter)) ?? "number";
        if (guess !== "other" && argument.type !== "SpreadElement") return guess;
        throw body.error(
          "this argument is not a number, a boolean, a string, a handle, or plain data that is sure never to change.",
          argument,
        );
      });
    const shapes = layouts.map((layout) => body.localsFor(shapeOf(body.compilation.shapes, layout)).shape);
    body.checkCopy(body.locals);
    const version = versionFor(body, closure, shapes, { used: false, delegated: true, early: false });
    Object.assign(plan, { callee: version.index, lift: { layouts, indexed: false } });
  }
}
