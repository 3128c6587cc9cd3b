/**
 * Strings that name a style, a colour, an edge, an ease or a sound, to and from the engine's numbers. A string is its
 * index among the program's, except that one made by `rgb` or `hsl`, or read from a handle, is the colour's own number.
 */
import type * as Js from "acorn";
import type { Place } from "../../../engine/errors.ts";
import { FIRST_OWN_STYLE, OWN_COLOR } from "../../../engine/looks.ts";
import { colorNumber, colorText } from "../../colors.ts";
import type { Expression } from "../../ir.ts";
import { binary, constant, numberIn, ONE, plus, select } from "../code.ts";
import { firstStringOf } from "../compilation.ts";
import { explainChoice, listChoices, numberOfChoice } from "../fields.ts";
import { CHOICES, type Choice } from "../library-help.ts";
import type { Body } from "./body.ts";

const isOwnColor = (code: Expression): Expression => binary(">=", code, constant(OWN_COLOR));

/** The text of a string that is known when compiling. */
export function textOf(body: Body, code: Expression): string | undefined {
  const id = numberIn(code);
  if (id === undefined) return undefined;
  return id >= OWN_COLOR ? colorText(id) : body.compilation.strings[id];
}

/** `numberOf` a string that is no colour number, by a table of all the program's strings. */
function lookUp(body: Body, id: Expression, table: string, numberOf: (text: string, id: number) => number): Expression {
  const { compilation } = body;
  const site = body.site();
  const known: Expression = { kind: "element", array: compilation.byString(table, numberOf), index: id, site };
  if (!compilation.lifting) return known;
  // The interpreter makes more strings as it runs. None is a name that the engine knows.
  const array = compilation.byString("count", () => compilation.strings.length);
  const isKnown = binary("<", id, { kind: "element", array, index: constant(0), site });
  return select(isKnown, known, table === "identity" ? id : constant(Number.NaN));
}

/** The engine's number for a choice. One that is known only at run time is checked then. */
export function choiceNumber(body: Body, choice: Choice, code: Expression, where?: Js.Node | Place): Expression {
  const { definitions } = body.compilation;
  const text = textOf(body, code);
  if (text !== undefined) {
    const known = numberOfChoice(choice, text, definitions);
    if (known !== undefined) return constant(known);
    throw body.mistake(explainChoice(choice, text, definitions) ?? "", where);
  }
  const [id, first, number] = [body.pinCode(code), firstStringOf(choice), body.local()];
  const beyond = binary(">=", id, constant(first + CHOICES[choice].length));
  body.emit({ kind: "set", target: number, value: plus(id, -first) });
  body.when(select(binary("<", id, constant(first)), ONE, beyond), () => {
    const named = lookUp(body, id, choice, (each) => numberOfChoice(choice, each, definitions) ?? Number.NaN);
    const value = select(isOwnColor(id), choice === "color" ? id : constant(Number.NaN), named);
    body.emit({ kind: "set", target: number, value });
    body.when(binary("!==", number, number), () => {
      body.fail(`there is no ${choice} "{0}". ${listChoices(choice, definitions)}`, "string", id);
    });
  });
  return number;
}

/** The string for a choice that was read from a handle. */
export function choiceString(body: Body, choice: Choice, read: Expression): Expression {
  const { styles } = body.compilation.definitions;
  const first = firstStringOf(choice);
  if (choice !== "color" && (choice !== "style" || styles.size === 0)) return plus(read, first);
  const number = body.pinCode(read);
  if (choice === "color") return select(isOwnColor(number), number, plus(number, first));
  const ids: number[] = Array(Math.max(...styles.values()) + 1 - FIRST_OWN_STYLE).fill(0);
  for (const [name, style] of styles) ids[style - FIRST_OWN_STYLE] = body.stringId(name);
  const [array, index] = [body.compilation.table(ids), plus(number, -FIRST_OWN_STYLE)];
  const own: Expression = { kind: "element", array, index, site: body.site() };
  return select(binary("<", number, constant(FIRST_OWN_STYLE)), plus(number, first), own);
}

/** The colour's number for text spelt as `rgb` spells it, or else the string's own index. */
function identityOf(text: string, id: number): number {
  return text === text.toLowerCase() ? (colorNumber(text) ?? id) : id;
}

/** Whether two strings are equal. `"#ff0000"` as written and as computed are, though their numbers differ. */
export function sameString(body: Body, a: Expression, b: Expression): Expression {
  const isPlain = (code: Expression): boolean => textOf(body, code)?.startsWith("#") === false;
  if (isPlain(a) || isPlain(b)) return binary("===", a, b);
  const [left, right] = [a, b].map((side) => {
    const [text, id] = [textOf(body, side), body.pinCode(side)];
    if (text !== undefined) return constant(identityOf(text, numberIn(id) ?? 0));
    return select(isOwnColor(id), id, lookUp(body, id, "identity", identityOf));
  });
  return binary("===", left, right);
}

const computedColors = new WeakSet<Expression>();

/** Marks what `rgb` or `hsl` gave, so that `plainString` knows it when compiling, as far as it stays in one function. */
export function noteColor(code: Expression): void {
  computedColors.add(code);
}

/** A tag or a signal's name is an index into the strings, which a computed colour does not have. */
export function plainString(body: Body, what: string, code: Expression): Expression {
  const text = textOf(body, code);
  if (text !== undefined) return constant(body.stringId(text));
  const problem = `a computed colour cannot be a ${what} in compiled code. Give a name of your own.`;
  if (computedColors.has(code)) throw body.error(problem);
  const id = body.pinCode(code);
  body.when(isOwnColor(id), () => body.fail(problem));
  return id;
}
