import { BASIC_FIELDS } from "../../engine/bullets/spawner.ts";
import { ALIVE, RIGGED, STALE, TRACKED, UNLISTED } from "../../engine/kernels/layout.ts";
import {
  FIELD_NAMES,
  FIELDS,
  FIRST_FURTHER_FIELD,
  maskOf,
  Property,
  type PropertyName,
  SHOT_ARC,
  SHOT_COUNT,
  ShotField,
  type ShotFieldName,
} from "../../engine/properties.ts";
import { ANY_TAG } from "../../engine/space/queries.ts";
import { Int } from "../../engine/state/counters.ts";
import type { Expression, Launch, Shoot, Site, Statement } from "../ir.ts";
import { Current } from "../run/records.ts";
import type { Expressions } from "./expressions.ts";
import { literal, type Unit } from "./unit.ts";

export type Effect = Exclude<
  Statement,
  { kind: "if" | "block" | "loop" | "break" | "continue" | "call" | "return" | "wait" | "eachBullet" | "spend" }
>;

/**
 * What `Setter.write` does to the angle or speed of a plain, live bullet with no tweens, ending in an `else`.
 * Scripts that steer every tick spend much of their time here, and no engine inlines so deep a call.
 */
function quickSteer(property: PropertyName): string {
  if (property !== "angle" && property !== "speed") return "";
  const plain = `(metas[body]&${ALIVE | RIGGED | UNLISTED})===${ALIVE}&&(ints[${Int.tweens}]===0||firstTweens[ids[body]]===0)`;
  const turn = "const turns=Math.trunc(to*(1/360));windings[body]=turns+0;angles[body]=to-360*turns+0;";
  return `if(${plain}&&Math.abs(to)<1e9){${property === "angle" ? turn : "speeds[body]=to+0;"}metas[body]|=${STALE};}else `;
}

/** Writes the statements that leave the flow of control alone. */
export class Effects {
  constructor(
    private readonly unit: Unit,
    private readonly expressions: Expressions,
  ) {}

  write(statement: Effect): string {
    const { unit, expressions: e } = this;
    switch (statement.kind) {
      case "set":
        return `${e.place(statement.target)}=${e.number(statement.value)};`;
      case "fail": {
        const shown = statement.values.map(({ show }) => (show === "string" ? unit.program.strings : undefined));
        const values = statement.values.map(({ value }) => e.number(value));
        return `library.fail(${unit.text({ text: statement.message, shown })},${unit.site(statement.site)},[${values}]);`;
      }
      case "shoot":
        return this.shoot(statement);
      case "fork": {
        const { evaluate, store } = this.passArguments(statement);
        const point = unit.routine(statement.callee).firstPoint;
        return `{${evaluate}const callee=library.fork(${point},${unit.site(statement.site)});${store}${this.spendOnStart(statement, statement.site)}}`;
      }
      case "write": {
        const { handle, property, value, site } = statement;
        const write = `setter.write(body,${literal(Property[property])});`;
        return `{const body=${e.slot(handle, site)};const to=${e.number(value)};${quickSteer(property)}{value[0]=to;${this.at(site)}${write}}}`;
      }
      case "tween": {
        const { handle, property, to, ticks, ease, site } = statement;
        const rest = `${literal(Property[property])},${e.count(ticks, "ticks", site)},${e.number(ease)}`;
        return `{const body=${e.slot(handle, site)};${this.offer(to, site)}library.tween(body,${rest});}`;
      }
      case "change": {
        const { property, to, since, ticks, lane, site } = statement;
        const term = `Math.min(Math.max(${e.count(ticks, "term", site)},1),${2 ** 29})|0`;
        const rest = `${e.runStart}+${e.number(since)}|0,${term},0,${e.number(lane)}|0`;
        return `${this.offer(to, site)}tweens.start(${e.scope.selfSlot},${literal(Property[property])},${rest});`;
      }
      case "applyChanges":
        return `${e.place(statement.pending)}=tweens.stepLane(${e.scope.selfId},${e.number(statement.lane)}|0);`;
      case "host": {
        const call = `host(${literal(statement.call)},[${statement.args.map((arg) => e.number(arg))}])`;
        return `${this.at(statement.site)}${statement.result ? `${e.place(statement.result)}=` : ""}${call};`;
      }
      case "vanish":
        return `bodies.vanish(${e.slot(statement.handle, statement.site)});`;
      case "cancel":
        return `library.cancel(${this.tag(statement.tag)},${unit.site(statement.site)});`;
      case "signal":
        return `${this.offer(statement.value, statement.site)}library.wiring.signalByString(${e.number(statement.name)},value[0]);`;
      case "sound":
        return `if(effects.enabled)effects.emit(${e.number(statement.sound)},xs[${e.scope.selfSlot}],ys[${e.scope.selfSlot}]);`;
    }
  }

  /** Code to evaluate arguments, and code to store them, with any `more`, in the new frame `callee`. */
  passArguments({ callee, args }: Launch, ...more: string[]): { evaluate: string; store: string } {
    const { cellOf } = this.unit.routine(callee);
    const evaluate = args.map((arg, at) => `const argument${at}=${this.expressions.number(arg)};`);
    const values = [...args.map((_, at) => `argument${at}`), ...more].slice(
      0,
      this.unit.program.functions[callee].parameters,
    );
    const store = values.map((value, at) => (cellOf.has(at) ? `reals[callee+${cellOf.get(at)}]=${value};` : ""));
    return { evaluate: evaluate.join(""), store: store.join("") };
  }

  tag(tag: Expression | undefined): string {
    return tag ? `${this.expressions.number(tag)}|0` : literal(ANY_TAG);
  }

  /** Makes errors from here on name this site. */
  at(site: Site): string {
    return `current[${Current.site}]=${this.unit.site(site)};`;
  }

  /** A fork runs in this very tick, so a long one is paid for like a call. */
  private spendOnStart({ callee }: Launch, site: Site): string {
    const steps = this.unit.callSteps[callee] - 1;
    return steps > 0 ? `library.spend(${steps},${this.unit.site(site)});` : "";
  }

  private offer(value: Expression, site: Site): string {
    return `value[0]=${this.expressions.number(value)};${this.at(site)}`;
  }

  private shoot({ fields, count, arc, script, result, site }: Shoot): string {
    const { unit, expressions: e } = this;
    const named = Object.entries(fields).map(([name, value]) => [ShotField[name as ShotFieldName], value] as const);
    const numbers = [[SHOT_COUNT, count] as const, [SHOT_ARC, arc] as const, ...named];
    const given = numbers.flatMap(([field, value]) => (value ? [{ field, value }] : []));
    const code = given.map(({ field, value }) => `shot[${literal(field)}]=${e.number(value)};`).join("");
    const [mask, further] = maskOf(given.map(({ field }) => field));
    const prepare = `count=library.prepare(${mask},${unit.site(site)},${further}),first=spawner.fireAll(count);`;
    const keep = result ? `${e.place(result)}=count>0?bodies.handleOf(first):spawner.droppedHandle;` : "";
    const passing = script && this.passArguments(script, ...(script.indexed ? ["index"] : []));
    const point = script && unit.routine(script.callee).firstPoint;
    const launchAll = (launch: string): string =>
      passing ? `for(let index=0;index<count;index++){const callee=${launch};${passing.store}}` : "";
    const evaluate = `${code}${passing?.evaluate ?? ""}`;
    if (further !== 0 || mask & ~BASIC_FIELDS) {
      return `{${evaluate}const ${prepare}${launchAll(`library.launchOn(first+index,${point},${unit.site(site)})`)}${keep}}`;
    }
    const lone = `let count=1,first=library.fireLone(${unit.site(site)},${script ? TRACKED : 0});`;
    const otherwise = `if(first===0){${prepare}${script ? "if(count>0)bodies.track(first);" : ""}}`;
    const launch = launchAll(`scheduler.launch(ids[first],${point},1,${unit.site(site)})`);
    return `{${evaluate}${this.basicDefaults(fields)}${lone}${otherwise}${launch}${keep}}`;
  }

  private basicDefaults(fields: Shoot["fields"]): string {
    const { selfSlot } = this.expressions.scope;
    const initial = (name: ShotFieldName): string =>
      name === "x" || name === "y" ? `${name}s[${selfSlot}]` : literal(FIELDS[name].initial);
    const missing = FIELD_NAMES.filter(
      (name) => ShotField[name] < FIRST_FURTHER_FIELD && BASIC_FIELDS & (1 << ShotField[name]) && !fields[name],
    );
    return missing.map((name) => `shot[${ShotField[name]}]=${initial(name)};`).join("");
  }
}
