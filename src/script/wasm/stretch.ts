/** Writes all that a task can do from one resume point until its next wait, with no jump back into a `switch`. */

import { LONGEST_WAIT } from "../codegen/statements.ts";
import { blocksOf, type Of } from "../codegen/walk.ts";
import type { Block, Statement } from "../ir.ts";
import { PatternRun, Task } from "../run/records.ts";
import { TRACE_DIGIT_BITS } from "../run/sharing.ts";
import { Changes } from "./changes.ts";
import { block, branch, type Code, f64, f64x2, I32, i32, type Label, loop, V128, when } from "./encoding.ts";
import { canBeMasked, isKnown, type Script } from "./survey.ts";
import { type Kernel, type Lane, Turn } from "./turn.ts";
import { Values } from "./values.ts";

/** In nodes of the IR. A wait that may take no time puts all that follows into the stretch, so they must be cut off. */
const LONGEST_STRETCH = 1000;

interface Target {
  readonly label: Label;
  reached: boolean;
}

const newTarget = (): Target => ({ label: Symbol(), reached: false });

export class StretchWriter {
  private readonly turn: Turn;
  private readonly values: Values;
  private readonly changes: Changes;
  private readonly waited = newTarget();
  private readonly targets = new Map<number, { break: Target; continue: Target }>();
  /** Whether the code written next can be reached. */
  private live = true;
  private statements = 0;

  constructor(
    private readonly kernel: Kernel,
    private readonly script: Script,
    lanes: readonly Lane[] = [kernel],
    declined = kernel.declined,
  ) {
    this.turn = new Turn(kernel, lanes, declined);
    this.changes = new Changes(this.turn);
    this.values = new Values(this.turn, script.plan, script.arrays);
  }

  get size(): number {
    return this.statements + this.values.written;
  }

  /** Gives nothing if the stretch can never reach a wait. */
  write(path: readonly Statement[]): Code | undefined {
    const { turn, waited } = this;
    const body = [this.resume(this.script.plan.body, path), turn.decline()];
    this.kernel.locals.reclaim();
    return waited.reached ? [turn.loads, block(waited.label, body), turn.commits, this.changes.starts] : undefined;
  }

  /** The rest of a block, from the end of the path into it. */
  private resume(statements: Block, [first, ...deeper]: readonly Statement[]): Code {
    if (!first) return this.block(statements);
    const inner = blocksOf(first).find((each) => each.includes(deeper[0]));
    const rest = (): Code => (inner ? this.resume(inner, deeper) : []);
    const resumed = first.kind === "block" || first.kind === "loop" ? this.labelled(first, rest) : rest();
    return [resumed, this.block(statements.slice(statements.indexOf(first) + 1))];
  }

  private block(statements: Block): Code {
    const code: Code[] = [];
    for (const statement of statements) if (this.live) code.push(this.statement(statement));
    return code;
  }

  private statement(statement: Statement): Code {
    const { values } = this;
    if (++this.statements + values.written > LONGEST_STRETCH || !isKnown(statement)) return this.decline();
    switch (statement.kind) {
      case "set":
        return values.assign(statement.target, statement.value) ?? this.decline();
      case "write":
        return values.bodies.writeOwn(statement.property, values.number(statement.value));
      case "change":
      case "tween":
        return this.turn.inCompany ? this.decline() : this.change(statement);
      case "if":
        return this.turn.lanes.length > 1 && this.turn.hasDrawn && canBeMasked(statement)
          ? this.masked(statement)
          : this.if(statement);
      case "block":
        return this.labelled(statement, () => this.block(statement.body));
      case "loop":
        return this.labelled(statement, () => []);
      case "break":
      case "continue":
        return this.jump(this.targets.get(statement.label)?.[statement.kind]);
      case "spend":
        return this.spend(statement);
      case "wait":
        return this.wait(statement);
      default:
        return this.decline();
    }
  }

  private change(statement: Of<"change" | "tween">): Code {
    const { turn, values, kernel } = this;
    const to = values.number(statement.to);
    const ticks = (least: Code): Code => i32.wrap(f64.min(least, f64.of(LONGEST_WAIT)));
    let settings: Code[];
    if (statement.kind === "change") {
      const runStart = f64.fromI32(i32.load(turn.run, turn.heap + 4 * PatternRun.startTick));
      const first = values.maths.int32(f64.add(runStart, values.number(statement.since)));
      settings = [
        first,
        ticks(f64.max(values.count(statement.ticks), f64.of(1))),
        i32.of(0),
        values.int32(statement.lane),
      ];
    } else {
      // A tween of no ticks is a write.
      const count = kernel.locals.hold(values.count(statement.ticks), (each) => [
        turn.require(f64.gt(each, f64.of(0))),
        each,
      ]);
      settings = [kernel.now, ticks(count), i32.and(values.int32(statement.ease), i32.of(3)), i32.of(0)];
    }
    // A later write in this turn would have to end the tween.
    return [this.changes.start(statement.property, to, settings), values.bodies.isPlain.set(i32.of(0))];
  }

  /** After a draw, a pair would seldom agree and no processor could predict the branch, so both sides are done. */
  private masked({ test, yes, no }: Of<"if">): Code {
    const { turn, kernel } = this;
    const outer = turn.mask;
    const [passed, first, second] = [0, 1, 2].map(() => kernel.locals.lend(V128));
    const both = outer ?? f64x2.eq(turn.real.of(0), turn.real.of(0));
    const code = [
      passed.set(this.values.mask(test)),
      first.set(f64x2.and(both, passed)),
      second.set(f64x2.andNot(both, passed)),
    ];
    turn.mask = first;
    code.push(this.block(yes));
    turn.mask = second;
    code.push(this.block(no));
    turn.mask = outer;
    return code;
  }

  private if({ test, yes, no }: Of<"if">): Code {
    const [condition, first] = [this.values.test(test), this.block(yes)];
    const firstGoesOn = this.live;
    this.live = true;
    const second = this.block(no);
    this.live ||= firstGoesOn;
    return when(condition, first, second);
  }

  /** `opening` writes a block's body, or what is left of a loop's present turn. The loop's later turns follow. */
  private labelled(statement: Of<"block" | "loop">, opening: () => Code): Code {
    const [exit, nextTurn, again] = [newTarget(), newTarget(), newTarget()];
    this.targets.set(statement.label, { break: exit, continue: nextTurn });
    const code = [block(nextTurn.label, opening())];
    this.live ||= nextTurn.reached;
    if (statement.kind === "loop" && this.live) {
      this.targets.set(statement.label, { break: exit, continue: again });
      const turn = [this.block(statement.body), this.live ? this.jump(again) : []];
      // Most turns end in a wait, and an engine checks its stack at the head of anything called a loop.
      code.push(again.reached ? loop(again.label, turn) : turn);
    }
    this.live ||= exit.reached;
    return block(exit.label, code);
  }

  private spend(spend: Of<"spend">): Code {
    const { turn, kernel } = this;
    const { site } = spend;
    const steps = spend.steps * turn.lanes.length;
    const left = turn.carried("steps", kernel.stepsLeft);
    const total = kernel.tallyOf(site);
    const tally = total && turn.carried(`site${site}`, total);
    return [
      left.set(i32.sub(left.value, i32.of(steps))),
      kernel.settings.shared ? this.trace(spend) : turn.require(i32.ge(left.value, i32.of(0))),
      tally ? tally.set(i32.add(tally.value, i32.of(steps))) : [],
    ];
  }

  /** A shared kernel cannot know how many steps are left, so it notes what it spends. A full trace ends any loop. */
  private trace({ steps, site, nesting, depth }: Of<"spend">): Code {
    const { trace, spends } = this.kernel;
    if (depth.kind !== "constant") return this.decline();
    const spend = { steps, site, nesting, depth: depth.value };
    const known = spends.findIndex((each) => JSON.stringify(each) === JSON.stringify(spend));
    if (known < 0 && spends.length === 2 ** TRACE_DIGIT_BITS - 1) return this.decline();
    const digit = known < 0 ? spends.push(spend) : known + 1;
    return [
      this.turn.require(i32.lt(trace, i32.of(2 ** (31 - TRACE_DIGIT_BITS)))),
      trace.set(i32.or(i32.shl(trace, i32.of(TRACE_DIGIT_BITS)), i32.of(digit))),
    ];
  }

  private wait(statement: Of<"wait">): Code {
    const { turn, kernel } = this;
    const { ticks } = statement;
    const point = turn.hold("point", I32, i32.of(0), (value) =>
      turn.lanes.map(({ task }) => i32.store(task, turn.heap + 4 * Task.point, value)),
    );
    const suspend = (count: Code): Code => [
      point.set(i32.of(this.script.points.get(statement) ?? 0)),
      kernel.dueTick.set(i32.add(kernel.now, count)),
      this.jump(this.waited),
    ];
    if (ticks.kind === "constant" && ticks.value >= 1 && ticks.value < LONGEST_WAIT)
      return suspend(i32.of(ticks.value));
    const { real } = turn;
    const code = real.hold(this.values.number(ticks), (count) => [
      turn.require(real.lt(real.abs(count), real.of(LONGEST_WAIT))),
      when(real.ge(count, real.of(1)), suspend(real.wrap(count))),
    ]);
    this.live = true;
    return code;
  }

  private jump(target: Target | undefined): Code {
    if (!target) return this.decline();
    target.reached = true;
    this.live = false;
    return branch(target.label);
  }

  private decline(): Code {
    this.live = false;
    return this.turn.decline();
  }
}
