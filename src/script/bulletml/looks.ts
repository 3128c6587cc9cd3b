/** How bullets look: by Xmas Hell's `sprite`, `color` and `scale` where a file has them, and otherwise by what they do. */
import { COLORS, type ColorName, OWN_COLOR, PALETTE, STYLES, type StyleName } from "../../engine/looks.ts";
import type { Expression, Shoot, Site, Statement, Variable } from "../ir.ts";
import { binary, constant, FIRST_ARGUMENT, local, math, read, select, set, TERM, VALUE, when } from "./build.ts";
import type { Element } from "./document.ts";
import { afterTerm, evaluateTerm, isEmpty, type MotionContext, startChange } from "./motion.ts";
import { actionsOf, childNamed, type Outline, requiredChild } from "./outline.ts";

const COLOR_ORDER: readonly ColorName[] = ["pink", "cyan", "yellow", "violet", "green", "orange", "blue", "red"];
/** What `<sprite>` counts through: the styles whose hit radius is BulletML's 4. */
const SPRITES: readonly StyleName[] = ["ball", "ring", "star", "pellet", "dart", "missile"];
const CHANNELS = ["red", "green", "blue"];

/** In a file with looks, a task gathers its next shot's in these registers. NaN means that none was given. */
export const LOOK_REGISTERS = 5;
const [STYLE, COLOR, ALPHA, SCALE, LAST_SCALE] = Array.from(
  { length: LOOK_REGISTERS },
  (_, at): Variable => ({ kind: "register", index: 2 + at }),
);
export const FORGET_LOOKS = [STYLE, COLOR, ALPHA, SCALE].map((register) => set(register, Number.NaN));

const SELF: Expression = { kind: "context", name: "self" };
/** Scratch for a colour's red, green and blue. */
const RGB = CHANNELS.map((_, at) => local(FIRST_ARGUMENT + at));

const fires = (element: Element): boolean => element.name.startsWith("fire") || element.children.some(fires);
const atLeastZero = (value: Expression): Expression => math("max", value, constant(0));
const rgb = (channels: readonly Expression[]): Expression => math("rgbColor", ...channels);
const channelOf = (color: Expression, at: number): Expression => binary(binary(color, ">>", 16 - 8 * at), "&", 255);

/** The fields of the shot that a `bullet` element makes. */
export function looksOf(outline: Outline, bullet: Element): Shoot["fields"] {
  const actions = actionsOf(bullet);
  const style = STYLES.indexOf(actions.some(fires) ? "star" : actions.length > 1 ? "ring" : "ball");
  const color = COLORS.indexOf(COLOR_ORDER[(outline.bullets.get(bullet) ?? 0) % COLOR_ORDER.length]);
  if (!outline.hasLooks) return { style: constant(style), color: constant(color) };
  const or = (given: Variable, usual: number): Expression => select(isEmpty(given), usual, given);
  // As channels and not by name, so that `changeColor` can start from it.
  return {
    style: or(STYLE, style),
    color: or(COLOR, OWN_COLOR + PALETTE[color]),
    alpha: or(ALPHA, 1),
    scale: or(SCALE, 1),
  };
}

/** Puts a `color`'s channels, from 0 to 255, in `RGB`. */
function evaluateChannels(context: MotionContext, color: Element, missing: (at: number) => Expression): Statement[] {
  return CHANNELS.flatMap((name, at) => {
    const channel = childNamed(color, name);
    if (!channel) return [set(RGB[at], missing(at))];
    return [...context.evaluate(channel, VALUE), set(RGB[at], binary(VALUE, "*", 255))];
  });
}

/** Puts the product of a `color`'s `alpha` and `opacity` in `into`. Nothing, if it has neither. */
function evaluateAlpha(context: MotionContext, color: Element, into: Variable): Statement[] {
  const factors = color.children.filter(({ name }) => name === "alpha" || name === "opacity");
  if (factors.length === 0) return [];
  return [
    set(into, 1),
    ...factors.flatMap((factor) => [...context.evaluate(factor, VALUE), set(into, binary(into, "*", VALUE))]),
    set(into, math("min", atLeastZero(into), constant(1))),
  ];
}

function rememberSprite(context: MotionContext, sprite: Element): Statement[] {
  const styles = SPRITES.map((name) => constant(STYLES.indexOf(name)));
  return [
    ...context.evaluate(sprite, VALUE),
    set(VALUE, binary(math("abs", math("trunc", VALUE)), "%", styles.length)),
    set(
      STYLE,
      styles.reduce((others, style, at) => select(binary(VALUE, "===", at), style, others)),
    ),
  ];
}

function rememberScale(context: MotionContext, scale: Element): Statement[] {
  let base = constant(0);
  if (scale.type === "relative") base = read("self", "scale", context.site(scale));
  if (scale.type === "sequence") base = select(LAST_SCALE, LAST_SCALE, 1);
  return [...context.evaluate(scale, VALUE), set(SCALE, atLeastZero(binary(base, "+", VALUE))), set(LAST_SCALE, SCALE)];
}

/** Takes up the looks that a `fire` or a `bullet` gives. */
export function rememberLooks(context: MotionContext, element: Element): Statement[] {
  return element.children.flatMap((child) => {
    if (child.name === "sprite") return rememberSprite(context, child);
    if (child.name === "scale") return rememberScale(context, child);
    if (child.name !== "color") return [];
    const channels = evaluateChannels(context, child, () => constant(255));
    return [...channels, set(COLOR, rgb(RGB)), ...evaluateAlpha(context, child, ALPHA)];
  });
}

export function changeScale(context: MotionContext, change: Element): Statement[] {
  const scale = requiredChild(change, "scale");
  const from = read("self", "scale", context.site(scale));
  const to = scale.type === "sequence" ? afterTerm(from) : scale.type === "relative" ? binary(from, "+", VALUE) : VALUE;
  return [
    ...evaluateTerm(context, change),
    ...context.evaluate(scale, VALUE),
    startChange(context, scale, "scale", atLeastZero(to)),
  ];
}

/**
 * A body's fades are numbered, so that a new one ends the last. The count is kept in `maxSpeed`, which means nothing
 * to a body that has no `accel`, as BulletML's never do.
 */
const latestFade = (site: Site): Expression => read("self", "maxSpeed", site);

/** The engine tweens no colours, so a task does. Its parameters are the two colours, the term and the fade's number. */
export const FADE_PARAMETERS = 4;
export function fadeTask(site: Site): Statement[] {
  const [from, to, term, fade, done] = [0, 1, 2, 3, 4].map(local);
  const mixed = CHANNELS.map((_, at) => {
    const way = binary(channelOf(to, at), "-", channelOf(from, at));
    return binary(channelOf(from, at), "+", binary(binary(way, "*", done), "/", term));
  });
  const stop: Statement = { kind: "break", label: 0 };
  const body: Statement[] = [
    { kind: "wait", ticks: constant(1), site },
    when(binary(latestFade(site), "!==", fade), [stop]),
    set(done, binary(done, "+", 1)),
    { kind: "write", handle: SELF, property: "color", value: rgb(mixed), site },
    when(binary(done, "<", term), [], [stop]),
  ];
  return [set(done, 0), { kind: "loop", label: 0, body, site }];
}

/** `fader` is the function whose body is `fadeTask`. */
export function changeColor(context: MotionContext, change: Element, fader: number): Statement[] {
  const color = requiredChild(change, "color");
  const site = context.site(color);
  const from = read("self", "color", site);
  const alpha = evaluateAlpha(context, color, RGB[0]);
  const statements: Statement[] = [
    ...evaluateTerm(context, change),
    ...evaluateChannels(context, color, (at) => channelOf(from, at)),
    { kind: "write", handle: SELF, property: "maxSpeed", value: binary(latestFade(site), "+", 1), site },
    { kind: "fork", callee: fader, args: [from, rgb(RGB), math("max", TERM, constant(1)), latestFade(site)], site },
  ];
  return alpha.length === 0 ? statements : [...statements, ...alpha, startChange(context, color, "alpha", RGB[0])];
}
