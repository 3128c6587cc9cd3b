/** Passes values to the compiled forms of scripts. `pattern/interpreted/lift.ts` has the other side. */
import { exchange, state } from "./bridge.js";
import { isHandle, numberOf } from "./handles.js";
import { colorText, ownColor, stringId } from "./names.js";

/** Marks are private fields, which a class can add to any object that its base constructor returns. */
class Lender {
  constructor(object) {
    // biome-ignore lint/correctness/noConstructorReturn: see above
    return object;
  }
}

export class Marked extends Lender {
  #mark;

  constructor(script, mark) {
    super(script);
    this.#mark = mark;
  }

  static of(script) {
    return #mark in script ? script.#mark : undefined;
  }
}

export const mark = (script, lift, captures) => new Marked(script, { lift, captures, wrapper: -1 });
export const markWrapper = (script, wrapper) => new Marked(script, { lift: -1, captures: null, wrapper });

/** What a wrapper returns when the scheduler is its caller, in place of the generator. */
export class HandOver {
  constructor(lift, generator, args) {
    this.lift = lift;
    this.generator = generator;
    this.args = args;
  }
}

export function handOver(wrapper, lift, generator, ...args) {
  if (state.starting !== wrapper) return generator(...args);
  state.starting = -1;
  return new HandOver(lift, generator, args);
}

function stringCell(text) {
  const color = text[0] === "#" ? ownColor(text) : undefined;
  const known = state.pattern.stringIds[text];
  if (color !== undefined && !state.pattern.kept[known]) return colorText(color) === text ? color : undefined;
  const id = stringId(text);
  if (id !== undefined) state.pattern.kept[id] = true;
  return id;
}

/** Writes a value's cells from `at`, and returns where they end: or -1, if it does not have this layout. */
export function flatten(value, layout, cells, at) {
  if (typeof layout === "string") {
    let cell;
    if (layout === "handle") cell = value === null ? 0 : isHandle(value) ? numberOf(value) : undefined;
    else if (typeof value === layout) cell = layout === "string" ? stringCell(value) : +value;
    cells[at] = cell;
    return cell === undefined ? -1 : at + 1;
  }
  const { keys, fields, length, element } = layout;
  const isPlain =
    typeof value === "object" && value !== null && Object.getPrototypeOf(value) === (keys ? Object : Array).prototype;
  if (!isPlain || (keys ? Object.keys(value).length !== keys.length : value.length !== length)) return -1;
  let end = at;
  for (let i = 0, count = keys ? keys.length : length; i < count && end >= 0; i++) {
    end = keys ? flatten(value[keys[i]], fields[i], cells, end) : flatten(value[i], element, cells, end);
  }
  return end;
}

/** Puts a lift's arguments in `exchange`, and returns whether they fit. */
export function offerArguments(lift, values) {
  if (!state.run.ready[lift]) return false;
  const { layouts } = state.pattern.lifts[lift];
  let at = 1;
  for (let i = 0; i < layouts.length && at >= 0; i++) at = flatten(values[i], layouts[i], exchange, at);
  return at >= 0;
}

/** The lift that this script can run as, with its arguments in `exchange`; or -1. */
export function offerScript(script, hasIndex) {
  const found = Marked.of(script);
  if (found === undefined || found.lift < 0 || (!hasIndex && state.pattern.lifts[found.lift].indexed)) return -1;
  let values;
  try {
    values = found.captures();
  } catch {
    // One of them is not declared yet, such as the const that this shot's handle goes to.
    return -1;
  }
  return offerArguments(found.lift, values) ? found.lift : -1;
}
