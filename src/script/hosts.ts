import type { SimulationOptions } from "../engine/simulation-types.ts";
import type { LinkedUnit } from "./codegen/link.ts";
import { HostCall } from "./guest-code.ts";
import { Interpreter } from "./interpreter/interpreter.ts";
import type { Surroundings } from "./interpreter/natives.ts";
import type { Host } from "./ir.ts";
import { ScriptConsole } from "./run/console.ts";

/** What a world's `host` statements reach: its console, and its interpreter if any pattern needs one. */
export class Hosts {
  readonly console: ScriptConsole;
  /** By site, while profiling. */
  readonly interpretedSteps: Float64Array | undefined;
  interpreter: Interpreter | undefined;

  constructor(
    private readonly surroundings: Omit<Surroundings, "console">,
    sites: number,
    options: SimulationOptions,
  ) {
    this.console = new ScriptConsole(surroundings.core, options.log);
    this.interpretedSteps = options.profile ? new Float64Array(sites) : undefined;
  }

  hostOf(unit: LinkedUnit): Host {
    const { console } = this;
    const { guest, logs = [], strings } = unit.program;
    if (guest) this.interpreter ??= new Interpreter({ ...this.surroundings, console }, this.interpretedSteps);
    const interpret = guest && this.interpreter?.add(unit, guest);
    return (call, args) => {
      if (interpret && call !== HostCall.log) return interpret(call, args);
      console.writeFormat(logs[args[0]], args, strings);
      return 0;
    };
  }

  beginTick(): void {
    this.console.beginTick();
    this.interpreter?.beginTick();
  }
}
