/** Completion and hover help for JavaScript patterns. */
import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  snippetCompletion,
} from "@codemirror/autocomplete";
import { javascriptLanguage, localCompletionSource, typescriptLanguage } from "@codemirror/lang-javascript";
import { type LRLanguage, syntaxTree } from "@codemirror/language";
import type { ChangeSpec, EditorState, Extension } from "@codemirror/state";
import { Property, TWEENABLE } from "../../engine/properties.ts";
import {
  CHOICES,
  type Choice,
  HANDLE_HELP,
  type Help,
  LIBRARY_HELP,
  LIBRARY_SPECIFIER,
  SHOT_FIELD_HELP,
} from "../../script/pattern/library-help.ts";
import { helpCard, hoverHelp, lookUp } from "./help-card.ts";

type Table = Readonly<Record<string, Help>>;
type SyntaxNode = ReturnType<ReturnType<typeof syntaxTree>["resolveInner"]>;

const fieldsIn = (names: readonly string[]): Table =>
  Object.fromEntries(Object.entries(SHOT_FIELD_HELP).filter(([name]) => names.includes(name)));
const HANDLE_FIELDS: Table = { ...fieldsIn(Object.keys(Property)), ...HANDLE_HELP };
const FIELDS_OF_CALL: Readonly<Record<string, Table>> = {
  tween: fieldsIn(TWEENABLE),
  bullets: {
    tag: { signature: "tag", help: "Only the bullets that were fired with this tag." },
    near: { signature: "near", help: "A handle to measure the distance from." },
    within: { signature: "within", help: "Only the bullets within this many pixels of near." },
  },
};
const FIELD_SIZE: Table = {
  width: { signature: "field.width", help: "480 pixels in the arena." },
  height: { signature: "field.height", help: "640 pixels in the arena." },
};
const MATH: Table = Object.fromEntries(
  [
    "PI",
    "abs",
    "ceil",
    "exp",
    "floor",
    "hypot",
    "log",
    "max",
    "min",
    "pow",
    "random",
    "round",
    "sign",
    "sqrt",
    "trunc",
  ].map((name) => [
    name,
    { signature: `Math.${name}`, help: "As in JavaScript, with the same result on every machine." },
  ]),
);
const CONSOLE: Table = {
  log: { signature: "log(…values)", help: "Prints under the editor, with the tick and the line." },
};
/** The editor knows no types, so after a dot it offers these too. Enter would otherwise turn `map` into `maxSpeed`. */
const COMMON_MEMBERS: readonly Completion[] =
  `add at clear delete entries every filter find flatMap forEach from get has
  includes indexOf join keys length map next pop push reduce set shift size slice some sort splice split values`
    .split(/\s+/)
    .map((label) => ({ label, type: "text", boost: -1 }));
const YIELD: Help = { signature: "yield ticks = 1", help: "Waits this many ticks. There are 60 in a second." };
const CHOICE_OF_CALL: Readonly<Record<string, Choice>> = { tween: "ease", sound: "sound" };
const LIBRARY_IMPORT = /import\s*\{([^{}]*)\}\s*from\s*["']hailstorm\/pattern["']/;

const WORDS: readonly Completion[] = [
  ...`Array break case class console const continue default else export extends false from if import let Map Math new null
  Object of return Set switch this true typeof while yield`
    .split(/\s+/)
    .map((label) => ({ label, type: "keyword", boost: -1 })),
  // biome-ignore-start lint/suspicious/noTemplateCurlyInString: these are CodeMirror's placeholders.
  snippetCompletion("function* ${name}() {\n\t${}\n\tyield ${30};\n}", {
    label: "function*",
    detail: "a script",
    type: "text",
  }),
  snippetCompletion("for (let ${i} = 0; ${i} < ${10}; ${i}++) {\n\t${}\n}", {
    label: "for",
    detail: "n times",
    type: "text",
  }),
  snippetCompletion("for (;;) {\n\t${}\n\tyield ${10};\n}", { label: "for", detail: "for ever", type: "text" }),
  // biome-ignore-end lint/suspicious/noTemplateCurlyInString: see above.
];

/** The change that imports a name of the library, if one is needed. */
export function importFor(text: string, name: string): ChangeSpec[] {
  const match = LIBRARY_IMPORT.exec(text);
  if (!match) return [{ from: 0, insert: `import { ${name} } from "${LIBRARY_SPECIFIER}";\n` }];
  const names = match[1]
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
  if (names.includes(name)) return [];
  const from = match.index + match[0].indexOf("{") + 1;
  return [{ from, to: from + match[1].length, insert: ` ${[...names, name].sort().join(", ")} ` }];
}

const optionsOf = (table: Table, extra: (name: string) => Partial<Completion> = () => ({})): Completion[] =>
  Object.entries(table).map(([label, help]) => ({
    label,
    type: help.signature.startsWith(`${label}(`) ? "function" : "property",
    info: () => helpCard(help),
    ...extra(label),
  }));

const IMPORTING_OPTIONS = optionsOf(LIBRARY_HELP, (name) => ({
  apply(view, _completion, from, to) {
    view.dispatch(insertCompletionText(view.state, name, from, to), {
      changes: importFor(view.state.doc.toString(), name),
    });
  },
}));

function enclosing(node: SyntaxNode | null, ...names: string[]): SyntaxNode | undefined {
  for (let at = node; at; at = at.parent) if (names.includes(at.name)) return at;
  return undefined;
}

/** The name of the function that `node` is an argument of. */
function calleeOf(state: EditorState, node: SyntaxNode): string {
  const callee = node.parent?.name === "ArgList" ? node.parent.prevSibling : null;
  return callee ? state.sliceDoc(callee.from, callee.to) : "";
}

/** What a word that starts at `from` can be, if it follows a dot or is the key of an object. */
function fieldsAt(state: EditorState, from: number): Table | undefined {
  const before = state.sliceDoc(Math.max(0, from - 400), from);
  if (/(?<!\.\.|\b\d+)\.$/.test(before)) {
    if (/\bconsole\.$/.test(before)) return CONSOLE;
    return /\bMath\.$/.test(before) ? MATH : /\bfield\.$/.test(before) ? FIELD_SIZE : HANDLE_FIELDS;
  }
  const node = syntaxTree(state).resolveInner(from, -1);
  const around = enclosing(node, "ObjectExpression", "ArgList", "ArrayExpression", "Block", "ParamList");
  const startsKey = /[{,]\s*$/.test(before.replace(/\/\/.*/g, ""));
  if (around?.name !== "ObjectExpression" || !startsKey) return undefined;
  const callee = calleeOf(state, around);
  return Object.hasOwn(FIELDS_OF_CALL, callee) ? FIELDS_OF_CALL[callee] : SHOT_FIELD_HELP;
}

function completeString(state: EditorState, node: SyntaxNode): CompletionResult | null {
  const before = state.sliceDoc(Math.max(0, node.from - 40), node.from);
  const from = node.from + 1;
  if (/\bfrom\s*$/.test(before)) return { from, options: [{ label: LIBRARY_SPECIFIER }] };
  const name = /(\w+)\s*(?::|[=!]*=)\s*$/.exec(before)?.[1] ?? CHOICE_OF_CALL[calleeOf(state, node)];
  if (!Object.hasOwn(CHOICES, name)) return null;
  const options = CHOICES[name as Choice].map((label) => ({
    label,
    type: name === "color" ? label : "enum",
  }));
  return { from, options, validFor: /^\w*$/ };
}

export function completePattern(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const node = syntaxTree(state).resolveInner(pos, -1);
  if (node.name === "String") {
    const isPastEnd = pos === node.to && node.to - node.from > 1 && /["']/.test(state.sliceDoc(pos - 1, pos));
    return isPastEnd ? null : completeString(state, node);
  }
  if (/Comment|Number/.test(node.name)) return null;
  const from = context.matchBefore(/[\w$]+/)?.from ?? pos;
  const fields = fieldsAt(state, from);
  if (from === pos && !explicit && !(fields && state.sliceDoc(pos - 1, pos) === ".")) return null;
  const validFor = /^[\w$]*$/;
  const members =
    fields === HANDLE_FIELDS && from < pos ? COMMON_MEMBERS.filter(({ label }) => !lookUp(fields, label)) : [];
  if (fields)
    return {
      from,
      options: [...optionsOf(fields), ...members],
      validFor: fields === HANDLE_FIELDS ? undefined : validFor,
    };
  if (enclosing(node, "ImportGroup")) return { from, options: optionsOf(LIBRARY_HELP), validFor };
  if (node.name === "VariableDefinition") return null;
  const locals = localCompletionSource(context)?.options.filter(({ label }) => !lookUp(LIBRARY_HELP, label)) ?? [];
  return { from, options: [...IMPORTING_OPTIONS, ...locals, ...WORDS], validFor };
}

export function patternHelpAt(state: EditorState, from: number, word: string): Help | undefined {
  if (/Comment|String/.test(syntaxTree(state).resolveInner(from, 1).name)) return undefined;
  return lookUp(fieldsAt(state, from) ?? { ...LIBRARY_HELP, yield: YIELD }, word);
}

const helped = (language: LRLanguage): Extension => [
  language,
  language.data.of({ autocomplete: completePattern }),
  hoverHelp(patternHelpAt),
];

export const patternLanguage = helped(javascriptLanguage);
export const typedPatternLanguage = helped(typescriptLanguage);
