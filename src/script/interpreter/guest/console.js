/** `console.log`. It calls no getter and no `toString` of the pattern's, so it changes no result. */
import { host, mail, tables } from "./bridge.js";
import { isHandle, numberOf } from "./handles.js";

const DEEPEST_SHOWN = 3;
const { MOST_LOGGED_ITEMS, LONGEST_LINE } = tables;

function showList(open, items, count, showItem, close) {
  let text = "";
  let shown = 0;
  for (const item of items) {
    if (shown === MOST_LOGGED_ITEMS || text.length > LONGEST_LINE) break;
    text += `${shown++ > 0 ? ", " : ""}${showItem(item)}`;
  }
  return count === 0 ? open + close : `${open} ${text}${shown < count ? `, … ${count - shown} more` : ""} ${close}`;
}

export function show(value, depth) {
  if (typeof value === "string")
    return depth > 0 ? JSON.stringify(value.slice(0, LONGEST_LINE)) : value.slice(0, LONGEST_LINE + 1);
  if (typeof value === "function") return "[Function]";
  if (typeof value !== "object" || value === null) return typeof value === "bigint" ? `${value}n` : String(value);
  if (isHandle(value)) {
    host.showHandle(numberOf(value));
    return mail.text;
  }
  if (value instanceof Error || value instanceof RegExp) return String(value);
  if (depth > DEEPEST_SHOWN) return "…";
  const inner = (item) => show(item, depth + 1);
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value))
    return showList("[", value, value.length, inner, "]");
  if (value instanceof Set) return showList("Set {", value, value.size, inner, "}");
  if (value instanceof Map) return showList("Map {", value, value.size, (pair) => pair.map(inner).join(" => "), "}");
  const name = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
  const keys = Object.keys(value);
  const showField = (key) => {
    const field = Object.getOwnPropertyDescriptor(value, key);
    return `${key}: ${"value" in field ? inner(field.value) : "[Getter]"}`;
  };
  return showList(name === "Object" || !name ? "{" : `${name} {`, keys, keys.length, showField, "}");
}

export function log(...values) {
  if (host.mayLog() === 0) return;
  mail.text = values.map((value) => show(value, 0)).join(" ");
  host.print();
}
