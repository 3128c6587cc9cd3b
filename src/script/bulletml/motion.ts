/** Directions, speeds and changes. BulletML's direction 0 is up, which is the engine's angle -90. */
import type { PropertyName } from "../../engine/properties.ts";
import type { Expression, Site, Statement, Variable } from "../ir.ts";
import { binary, constant, FROM, math, negate, read, select, set, TERM, VALUE, when } from "./build.ts";
import type { Element } from "./document.ts";
import { childNamed, requiredChild } from "./outline.ts";

/** A task's sequence memory. NaN means empty. */
export const DIRECTION: Variable = { kind: "register", index: 0 };
export const SPEED: Variable = { kind: "register", index: 1 };

export interface MotionContext {
  readonly horizontal: boolean;
  /** The run's tick on the task's own clock. */
  readonly clock: Expression;
  readonly lane: Expression;
  site(element: Element): Site;
  /** Statements that put an element's formula in a variable. */
  evaluate(element: Element, into: Variable): Statement[];
  /** Calls the function whose body is `WRAP_DIRECTION`. */
  wrapDirection(site: Site): Statement;
  /** Statements that do what `aim` gives. */
  aim(site: Site): Statement[];
}

export const toAngle = (direction: Expression): Expression => binary(direction, "-", 90);
const ownDirection = (site: Site): Expression => binary(read("self", "angle", site), "+", 90);
export const isEmpty = (memory: Variable): Expression => binary(memory, "!==", memory);

/** Brings a direction from outside into [0, 360], as steps of 360 would, in constant time. */
export const WRAP_DIRECTION: Statement[] = [
  set(VALUE, binary(DIRECTION, "%", 360)),
  set(
    DIRECTION,
    select(
      binary(VALUE, "===", 0),
      select(binary(DIRECTION, ">", 0), 360, 0),
      select(binary(VALUE, "<", 0), binary(VALUE, "+", 360), VALUE),
    ),
  ),
];

export function aim(site: Site): Statement[] {
  const across = binary(read("player", "x", site), "-", read("self", "x", site));
  const up = binary(read("self", "y", site), "-", read("player", "y", site));
  return [
    set(DIRECTION, math("atan2Degrees", across, up)),
    when(binary(DIRECTION, "<", 0), [set(DIRECTION, binary(DIRECTION, "+", 360))]),
  ];
}

export function rememberDirection(context: MotionContext, element: Element): Statement[] {
  const site = context.site(element);
  const add = (base: Expression): Statement => set(DIRECTION, binary(base, "+", VALUE));
  const byType = (): Statement[] => {
    if (element.type === "absolute") return [set(DIRECTION, context.horizontal ? binary(VALUE, "-", 90) : VALUE)];
    if (element.type === "relative") return [add(ownDirection(site))];
    if (element.type === "sequence") return [when(isEmpty(DIRECTION), context.aim(site), [add(DIRECTION)])];
    return [...context.aim(site), add(DIRECTION)];
  };
  const outside = binary(binary(DIRECTION, "<", 0), "|", binary(DIRECTION, ">", 360));
  return [...context.evaluate(element, VALUE), ...byType(), when(outside, [context.wrapDirection(site)])];
}

export function rememberSpeed(context: MotionContext, element: Element): Statement[] {
  let speed: Expression = VALUE;
  if (element.type === "relative") speed = binary(read("self", "speed", context.site(element)), "+", VALUE);
  if (element.type === "sequence") speed = select(isEmpty(SPEED), constant(1), binary(SPEED, "+", VALUE));
  return [...context.evaluate(element, VALUE), set(SPEED, speed)];
}

export function evaluateTerm(context: MotionContext, change: Element): Statement[] {
  return [...context.evaluate(requiredChild(change, "term"), TERM), set(TERM, math("trunc", TERM))];
}

export function startChange(
  context: MotionContext,
  element: Element,
  property: PropertyName,
  to: Expression,
): Statement {
  return {
    kind: "change",
    property,
    to,
    since: context.clock,
    ticks: TERM,
    lane: context.lane,
    site: context.site(element),
  };
}

export const afterTerm = (from: Expression): Expression => binary(from, "+", binary(VALUE, "*", TERM));

export function changeDirection(context: MotionContext, change: Element): Statement[] {
  const direction = requiredChild(change, "direction");
  const begin = [...evaluateTerm(context, change), set(FROM, ownDirection(context.site(direction)))];
  if (direction.type === "sequence") {
    return [
      ...begin,
      ...context.evaluate(direction, VALUE),
      startChange(context, direction, "angle", toAngle(afterTerm(FROM))),
    ];
  }
  const otherWay = binary(VALUE, "+", select(binary(VALUE, ">", 0), -360, 360));
  const shorter = select(binary(math("abs", VALUE), "<", math("abs", otherWay)), VALUE, otherWay);
  return [
    ...begin,
    ...rememberDirection(context, direction),
    set(VALUE, binary(DIRECTION, "-", FROM)),
    startChange(context, direction, "angle", toAngle(binary(FROM, "+", shorter))),
  ];
}

export function changeSpeed(context: MotionContext, change: Element): Statement[] {
  const speed = requiredChild(change, "speed");
  const sequence = speed.type === "sequence";
  return [
    ...evaluateTerm(context, change),
    ...(sequence ? context.evaluate(speed, VALUE) : rememberSpeed(context, speed)),
    startChange(context, speed, "speed", sequence ? afterTerm(read("self", "speed", context.site(speed))) : SPEED),
  ];
}

export function accel(context: MotionContext, change: Element): Statement[] {
  const axis = (name: "horizontal" | "vertical"): Statement[] => {
    const element = childNamed(change, name);
    if (!element) return [];
    const property = (name === "horizontal") === context.horizontal ? "driftY" : "driftX";
    const from = read("self", property, context.site(element));
    const to =
      element.type === "sequence" ? afterTerm(from) : element.type === "relative" ? binary(from, "+", VALUE) : VALUE;
    const flip = context.horizontal && name === "horizontal" ? [set(VALUE, negate(VALUE))] : [];
    return [...context.evaluate(element, VALUE), ...flip, startChange(context, element, property, to)];
  };
  return [...evaluateTerm(context, change), ...axis("horizontal"), ...axis("vertical")];
}
