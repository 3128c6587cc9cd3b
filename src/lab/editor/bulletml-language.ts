/** Completion and hover help for BulletML. */
import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { type ElementSpec, xml, xmlLanguage } from "@codemirror/lang-xml";
import type { EditorState, Extension } from "@codemirror/state";
import type { Help } from "../../script/pattern/library-help.ts";
import { helpCard, hoverHelp, lookUp } from "./help-card.ts";

interface ElementHelp {
  readonly help: string;
  readonly children?: readonly string[];
  /** The values of its `type`. */
  readonly types?: readonly string[];
  readonly labelled?: boolean;
}

const CHANGES = ["absolute", "relative", "sequence"];
const COMMANDS = [
  "repeat",
  "fire",
  "fireRef",
  "changeSpeed",
  "changeDirection",
  "accel",
  "wait",
  "changeColor",
  "changeScale",
  "vanish",
  "action",
  "actionRef",
];
const reference = (help: string): ElementHelp => ({ help, children: ["param"], labelled: true });

const ELEMENTS: Readonly<Record<string, ElementHelp>> = {
  bulletml: {
    help: 'The whole pattern. Every action whose label starts with "top" runs on the emitter.',
    children: ["action", "bullet", "fire"],
    types: ["none", "vertical", "horizontal"],
  },
  action: { help: "Commands that run in order. Only a wait takes time.", children: COMMANDS, labelled: true },
  bullet: {
    help: "A kind of bullet. Its direction and speed win over the fire's, and its actions run one after another.",
    children: ["direction", "speed", "sprite", "color", "scale", "action", "actionRef"],
    labelled: true,
  },
  fire: {
    help: "Fires one bullet: at the player and at speed 1, unless it or the bullet says otherwise.",
    children: ["direction", "speed", "bullet", "bulletRef"],
    labelled: true,
  },
  repeat: { help: "Runs its action so many times, and at least once.", children: ["times", "action", "actionRef"] },
  changeDirection: { help: "Turns to a direction over a term, without waiting.", children: ["direction", "term"] },
  changeSpeed: { help: "Reaches a speed over a term, without waiting.", children: ["speed", "term"] },
  accel: { help: "Builds up an extra velocity over a term.", children: ["horizontal", "vertical", "term"] },
  wait: { help: "Waits this many ticks, rounded down. There are 60 in a second." },
  vanish: { help: "Removes this bullet." },
  direction: {
    help: "Degrees clockwise: from the player (aim, the default), from up, from this body's direction, or from the last shot's.",
    types: ["aim", ...CHANGES],
  },
  speed: {
    help: "Pixels a tick: as it is (the default), added to this body's speed, or to the last shot's.",
    types: CHANGES,
  },
  horizontal: { help: "Extra velocity to the right.", types: CHANGES },
  vertical: { help: "Extra velocity downwards.", types: CHANGES },
  sprite: { help: "The bullet's shape: 0 to 5 are ball, ring, star, pellet, dart and missile." },
  color: { help: "The bullet's colour and opacity.", children: ["red", "green", "blue", "alpha"] },
  ...Object.fromEntries(["red", "green", "blue", "alpha"].map((name) => [name, { help: "From 0 to 1, the default." }])),
  scale: { help: "Multiplies the bullet's size, and its hit radius.", types: CHANGES },
  changeColor: { help: "Fades to a colour over a term, without waiting.", children: ["color", "term"] },
  changeScale: { help: "Reaches a scale over a term, without waiting.", children: ["scale", "term"] },
  term: { help: "The ticks that a change takes." },
  times: { help: "How often to repeat, rounded down." },
  actionRef: reference("Runs the action with this label."),
  bulletRef: reference("The bullet with this label."),
  fireRef: reference("Runs the fire with this label."),
  param: { help: "A value for what is referred to, which reads them as $1, $2 and so on." },
};

const ELEMENT_HELP: Readonly<Record<string, Help>> = Object.fromEntries(
  Object.entries(ELEMENTS).map(([name, { help, types, labelled }]) => {
    const attribute = types ? ` type="${types.join(" | ")}"` : labelled ? ' label="…"' : "";
    return [name, { signature: `<${name}${attribute}>`, help }];
  }),
);

const VARIABLE_HELP: Readonly<Record<string, Help>> = {
  rank: { signature: "$rank", help: "The difficulty, from 0 to 1." },
  rand: { signature: "$rand", help: "A new seeded draw from 0 up to 1." },
  ...Object.fromEntries(
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => [
      n,
      { signature: `$${n}`, help: `Param ${n} of the reference, or 1 if it has none.` },
    ]),
  ),
};

const SCHEMA: ElementSpec[] = Object.entries(ELEMENTS).map(([name, { children = [], types, labelled }]) => ({
  name,
  children,
  top: name === "bulletml",
  attributes: types ? [{ name: "type", values: types }] : labelled ? [{ name: "label" }] : [],
  completion: { info: () => helpCard(ELEMENT_HELP[name]) },
}));

/** Completes variables in formulas, and the labels that a reference can name. */
export function completeBulletML(context: CompletionContext): CompletionResult | null {
  const variable = context.matchBefore(/\$\w*/);
  if (variable) {
    const options = Object.values(VARIABLE_HELP).map((help) => ({
      label: help.signature,
      type: "variable",
      boost: help.signature.length,
      info: () => helpCard(help),
    }));
    return { from: variable.from, options };
  }
  const pattern = /<(action|bullet|fire)Ref\s+label\s*=\s*["']([^"']*)$/;
  const [, kind, typed] = pattern.exec(context.matchBefore(pattern)?.text ?? "") ?? [];
  if (!kind) return null;
  const definitions = context.state.doc.toString().matchAll(new RegExp(`<${kind}\\s+label\\s*=\\s*["']([^"']+)`, "g"));
  return { from: context.pos - typed.length, options: [...definitions].map(([, label]) => ({ label, type: "enum" })) };
}

export function bulletMLHelpAt(state: EditorState, from: number, word: string): Help | undefined {
  const before = state.sliceDoc(Math.max(0, from - 20), from);
  if (before.endsWith("$")) return lookUp(VARIABLE_HELP, word);
  return /<\/?(\w+:)?$/.test(before) ? lookUp(ELEMENT_HELP, word) : undefined;
}

export const bulletMLLanguage: Extension = [
  xml({ elements: SCHEMA }),
  xmlLanguage.data.of({ autocomplete: completeBulletML }),
  hoverHelp(bulletMLHelpAt),
];
