/** The program of an interpreted pattern: a few IR functions that call the interpreter, and the lifted scripts. */
import { SourceError } from "../../../engine/errors.ts";
import { HostCall } from "../../guest-code.ts";
import type { Expression, IrFunction, Program, Site, Statement, Variable } from "../../ir.ts";
import { reserveWiring } from "../../run/wiring.ts";
import { binary, changing, constant, context, ZERO } from "../code.ts";
import type { Compilation } from "../compilation.ts";
import { FILE_START } from "../roots.ts";
import { functionNamed, type Module } from "../source/model.ts";
import { bundle } from "./bundle.ts";
import { Lifter, type Plan } from "./lift.ts";
import { Usage } from "./usage.ts";

const local = (index: number): Variable => changing("local", index);

function functionOf(parameters: number, locals: number, body: Statement[], site: Site): IrFunction {
  return { parameters, locals, arrayCells: 0, body, site };
}

/** A task that resumes one of the guest's, whose number is its parameter, until that ends or hands over. */
function driver(plans: readonly Plan[], functions: readonly IrFunction[], site: Site): IrFunction {
  const [task, answer, generator] = [local(0), local(1), local(2)];
  const host = (call: number, args: Expression[], result: Variable): Statement => ({
    kind: "host",
    call,
    args,
    result,
    site,
  });
  const turn: Statement[] = [
    { kind: "if", test: binary("<=", answer, ZERO), yes: [{ kind: "break", label: 0 }], no: [] },
    { kind: "wait", ticks: answer, site },
    host(HostCall.resume, [task, context("tick"), generator], answer),
  ];
  let locals = 3;
  const handOvers = plans.flatMap(({ callee, call }, lift): Statement[] => {
    if (!call) return [];
    const args = Array.from({ length: functions[callee].parameters }, (_, position) => local(3 + position));
    locals = Math.max(locals, 3 + args.length);
    const yes: Statement[] = [
      ...args.map((argument, position) => host(HostCall.argument, [constant(position)], argument)),
      { kind: "call", callee, args, results: [], site, tail: true, shallow: true },
    ];
    return [{ kind: "if", test: binary("===", answer, constant(-1 - lift)), yes, no: [] }];
  });
  const firstTurn = [
    host(HostCall.resume, [task, context("tick"), ZERO], answer),
    host(HostCall.generator, [], generator),
  ];
  return functionOf(1, locals, [...firstTurn, { kind: "loop", label: 0, body: turn, site }, ...handOvers], site);
}

/** `begin` gives a fresh compilation, and `refusal` says why the whole pattern did not compile. */
export function interpretedProgram(
  modules: readonly Module[],
  begin: () => Compilation,
  refusal: SourceError,
): Program {
  const beginLifting = (): Compilation => {
    const compilation = begin();
    const { end, params, ...wiring } = reserveWiring(
      0,
      compilation.definitions.params.map(({ name }) => name),
    );
    return Object.assign(compilation, { lifting: true, globals: end, wiring: { ...wiring, params: new Map(params) } });
  };
  const main = modules[modules.length - 1];
  const script = main.exports.get("default");
  const exported = main.statements.find(({ type }) => type === "ExportDefaultDeclaration") ?? FILE_START;
  if (script?.initial && /^(Literal|ObjectExpression|ArrayExpression|Class\w+)$/.test(script.initial.type)) {
    const problem =
      "the default export must be a function that gives a generator. Write export default function* () { … }.";
    throw new SourceError(main.locate(exported.start), problem);
  }
  const compilation = beginLifting();
  // Each lift passed the limit on compiled size alone, and the trials together are bounded.
  compilation.workLeft = Infinity;
  const site = compilation.site(main, exported);
  const usage = new Usage(modules, compilation.names);
  const lifter = new Lifter(usage, beginLifting, script && functionNamed(script));
  const { lifts, shared, sharedNames } = lifter.compile(compilation);
  const code = bundle(modules, usage, compilation, lifter.plans, sharedNames);
  const emitterTask = changing("global", compilation.globals++);
  const program = compilation.finish();

  const resumer = program.functions.length;
  const start: Statement = {
    kind: "host",
    call: HostCall.start,
    args: [context("rank"), context("player")],
    result: emitterTask,
    site,
  };
  const enter: Statement = {
    kind: "call",
    callee: resumer,
    args: [emitterTask],
    results: [],
    site,
    tail: true,
    shallow: true,
  };
  const emitter = { place: main.locate(exported.start), cause: refusal.place, why: refusal.problem };
  return {
    ...program,
    functions: [
      ...program.functions,
      driver(lifter.plans, program.functions, site),
      functionOf(0, 0, [start], site),
      functionOf(0, 0, [enter], site),
    ],
    setup: resumer + 1,
    entries: [resumer + 2],
    launchable: [resumer, ...lifter.plans.map(({ callee }) => callee)],
    guest: { ...code, lifts, shared, interpreted: [emitter, ...lifter.interpreted] },
  };
}
