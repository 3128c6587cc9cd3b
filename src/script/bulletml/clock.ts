import type { Expression, Site, Statement, Variable } from "../ir.ts";
import { binary, constant, FROM, local, set, TICK, VALUE, when } from "./build.ts";

const waitFor = (ticks: Expression, site: Site): Statement => ({ kind: "wait", ticks, site });
const leave = (label: number): Statement => ({ kind: "break", label });

/**
 * A task's time. Two of BulletML's rules need registers, so a file pays for each only if it uses it:
 * - The clock of a bullet with several actions falls behind by a tick between them.
 * - Several top actions apply their changes in turn, each just before it runs. Each has a lane, and wakes every tick.
 */
export class Clock {
  registers: number;
  /** How far the task's clock is behind, and whether its last command was a wait that took time. */
  private readonly lagging: { lag: Variable; rested: Variable } | undefined;
  private readonly laneRegister: Variable | undefined;

  constructor(firstRegister: number, lags: boolean, hasLanes: boolean) {
    this.registers = firstRegister;
    const register = (): Variable => ({ kind: "register", index: this.registers++ });
    this.lagging = lags ? { lag: register(), rested: register() } : undefined;
    this.laneRegister = hasLanes ? register() : undefined;
  }

  get now(): Expression {
    return this.lagging ? binary(TICK, "-", this.lagging.lag) : TICK;
  }

  get lane(): Expression {
    return this.laneRegister ?? constant(0);
  }

  /** Whether a wait is just that, with neither rule to see to. */
  get isPlain(): boolean {
    return !this.lagging && !this.laneRegister;
  }

  /** Waits for `VALUE` ticks. `sleep` calls a function with the body `sleepBody`. */
  wait(site: Site, sleep: () => Statement): Statement[] {
    const pause = this.laneRegister ? when(this.laneRegister, [sleep()], [waitFor(VALUE, site)]) : waitFor(VALUE, site);
    const count = set(VALUE, { kind: "count", value: VALUE, what: "wait", site });
    if (!this.lagging) return [count, pause];
    const { lag, rested } = this.lagging;
    return [
      count,
      set(VALUE, binary(VALUE, "-", lag)),
      set(rested, binary(VALUE, ">", 0)),
      when(rested, [set(lag, 0), pause], [set(lag, binary(0, "-", VALUE))]),
    ];
  }

  /** For when an action's last command is no wait. */
  endsBusy(): Statement[] {
    return this.lagging ? [set(this.lagging.rested, 0)] : [];
  }

  betweenActions(site: Site): Statement[] {
    if (!this.lagging) return [];
    const { lag, rested } = this.lagging;
    return [when(rested, [], [set(lag, binary(lag, "+", 1)), waitFor(constant(1), site)])];
  }

  /** Wraps a top action's statements. */
  onLane(lane: number, action: Statement[], site: Site): Statement[] {
    if (!this.laneRegister) return action;
    const finishChanges = [...this.nextTick(site), when(FROM, [], [leave(0)])];
    return [set(this.laneRegister, lane), ...action, { kind: "loop", label: 0, body: finishChanges, site }];
  }

  /** Takes the number of ticks as its parameter. */
  sleepBody(site: Site): Statement[] {
    const left = local(0);
    const body = [when(binary(left, ">", 0), [], [leave(0)]), set(left, binary(left, "-", 1)), ...this.nextTick(site)];
    return [{ kind: "loop", label: 0, body, site }];
  }

  private nextTick(site: Site): Statement[] {
    return [waitFor(constant(1), site), { kind: "applyChanges", lane: this.lane, pending: FROM }];
  }
}
