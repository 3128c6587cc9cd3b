/** The globals that a pattern has, and what to write in place of the others. */
import { closest } from "../../../engine/errors.ts";
import { LIBRARY_HELP, LIBRARY_SPECIFIER } from "../library-help.ts";
import { quote } from "./model.ts";

/** The compiler knows these. */
export const COMPILED_GLOBALS = ["Math", "Array", "NaN", "Infinity", "undefined", "console"];

export const INTERPRETED_GLOBALS = `
  Object Boolean Number BigInt String Symbol RegExp JSON Map Set WeakMap WeakSet Proxy Reflect Iterator globalThis
  Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError
  ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float32Array Float64Array BigInt64Array BigUint64Array
  isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape`
  .trim()
  .split(/\s+/);

export const CONSOLE_METHODS = ["log", "info", "warn", "error", "debug", "table", "dir"];
export const STATIC_IMPORTS = 'Import at the top of the file: import { name } from "./file.js".';

const ADVICE: readonly [names: string, advice: string][] = [
  [
    "setTimeout setInterval clearTimeout clearInterval requestAnimationFrame queueMicrotask Promise",
    "Wait with yield, and start another script with fork.",
  ],
  ["wait sleep delay yeild", "To wait 30 ticks, write: yield 30;"],
  ["Date performance Temporal", 'Use "tick" for the time: there are 60 in a second.'],
  ["alert print", "To see a value, write console.log(value)."],
  ["require module exports", STATIC_IMPORTS],
  ["eval Function WebAssembly", "Write the code as a function of the pattern."],
  ["WeakRef FinalizationRegistry", "Keep the value itself; a bullet's handle has alive."],
  ["structuredClone", "Copy with { ...object }, or with JSON.parse(JSON.stringify(value))."],
  ["crypto", "Use random(min, max) or Math.random(), which are seeded."],
  [
    "fetch XMLHttpRequest WebSocket window document process localStorage navigator Intl Atomics SharedArrayBuffer",
    'A pattern reaches nothing outside itself. Put data in a file, and write: import data from "./data.json".',
  ],
];

export function explainUnknownName(name: string, visible: readonly string[]): string {
  const advice = ADVICE.find(([names]) => names.split(" ").includes(name))?.[1];
  if (advice) return `${quote(name)} is not available in a pattern. ${advice}`;
  const problem = `${quote(name)} is not defined.`;
  const howToImport = (wanted: string) => `import { ${wanted} } from "${LIBRARY_SPECIFIER}".`;
  if (Object.hasOwn(LIBRARY_HELP, name)) return `${problem} Add: ${howToImport(name)}`;
  if (Object.hasOwn(Math, name)) return `${problem} Did you mean "Math.${name}"?`;
  const guess = closest(name, [...visible, ...Object.keys(LIBRARY_HELP)]);
  if (guess === undefined) return `${problem} Declare it with const or let, or import it.`;
  return `${problem} Did you mean "${guess}"?${visible.includes(guess) ? "" : ` Add: ${howToImport(guess)}`}`;
}
