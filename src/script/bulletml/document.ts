import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import { closest, locator, type Place, SourceError, suggest } from "../../engine/errors.ts";
import { MAX_NESTING } from "../sources.ts";
import { type Formula, LOOK_FORMULAS, parseFormula } from "./formula.ts";

const KINDS = ["absolute", "relative", "sequence", "aim"];
/** The values of `type`, for the elements where it means something. */
const TYPES: Readonly<Partial<Record<string, readonly string[]>>> = {
  bulletml: ["none", "vertical", "horizontal"],
  direction: KINDS,
  speed: KINDS,
  horizontal: KINDS,
  vertical: KINDS,
  scale: KINDS,
};
const WITH_FORMULA = [
  "direction",
  "speed",
  "horizontal",
  "vertical",
  "term",
  "times",
  "wait",
  "param",
  ...LOOK_FORMULAS,
];
const ELEMENTS = [
  ...["bulletml", "action", "bullet", "fire", "actionRef", "bulletRef", "fireRef", "repeat", "vanish"],
  ...["changeDirection", "changeSpeed", "accel", "color", "changeColor", "changeScale", ...WITH_FORMULA],
];

/** Elements of other dialects, which are no misspellings of ours. */
const EXTENSIONS = ["trigger", "tag", "untag", "appearance", "offset", "if", "radius", "bind", "notify"];

/** An element whose name, type and formula are known to be good. */
export interface Element {
  readonly name: string;
  readonly label: string | undefined;
  readonly type: string | undefined;
  readonly formula: Formula | undefined;
  readonly children: readonly Element[];
  readonly place: Place;
  /** The highest `$n` in it, at any depth. */
  readonly parameters: number;
}

const blank = (text: string): string => text.replace(/[^\n]/g, " ");
const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Where a construct that opens at `from` ends, or the end of the text. */
function endOf(text: string, closer: string, from: number): number {
  const at = text.indexOf(closer, from);
  return at < 0 ? text.length : at + closer.length;
}

function endOfDoctype(text: string, from: number): number {
  const end = endOf(text, ">", from);
  if (!text.slice(from, end).includes("[")) return end;
  const closer = /\]\s*>/g;
  closer.lastIndex = from;
  return closer.test(text) ? closer.lastIndex : end;
}

/**
 * Blanks what a strict parser would refuse but no pattern depends on: the declaration, the DOCTYPE and the insides of
 * comments. Every offset stays as it was. It also checks the nesting, which would overflow the parser's stack.
 */
function tidy(text: string, placeOf: (offset: number) => Place): string {
  const opener = /<(?:!--|!\[CDATA\[|!DOCTYPE|\?|\/)?/gi;
  const tagRest = /(?:"[^"<]*"|'[^'<]*'|[^"'<>])*>/y;
  let tidied = "";
  let depth = 0;
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const { index } = match;
    const kind = match[0].toUpperCase();
    let kept = "";
    if (kind === "<!--") {
      const end = text.indexOf("-->", opener.lastIndex);
      if (end < 0) throw new SourceError(placeOf(index), "this comment never ends. Close it with -->.");
      kept = `<!--${blank(text.slice(opener.lastIndex, end))}-->`;
    } else if (kind === "<?") {
      kept = blank(text.slice(index, endOf(text, "?>", index)));
    } else if (kind === "<!DOCTYPE") {
      kept = blank(text.slice(index, endOfDoctype(text, index)));
    } else if (kind === "<![CDATA[") {
      kept = text.slice(index, endOf(text, "]]>", index));
    } else if (kind === "</") {
      depth--;
    } else {
      if (depth >= MAX_NESTING) {
        throw new SourceError(
          placeOf(index),
          `elements are nested deeper than the limit of ${MAX_NESTING}. Move some into a labelled action.`,
        );
      }
      tagRest.lastIndex = opener.lastIndex;
      if (!tagRest.exec(text)?.[0].endsWith("/>")) depth++;
    }
    if (kept === "") continue;
    tidied += text.slice(tidied.length, index) + kept;
    opener.lastIndex = tidied.length;
  }
  return tidied + text.slice(tidied.length);
}

function parseStrictly(text: string, file: string): XmlElement {
  const start = { file, line: 1, column: 1 };
  if (!/<[^!]/.test(text))
    throw new SourceError(start, "this file is empty, or holds no XML. Give it a <bulletml> root element.");
  try {
    return parseXml(text, { includeOffsets: true, preserveCdata: true }).root as XmlElement;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(/ \(line \d+/)[0];
    const unclosed = /^Missing end tag for element (.*)/.exec(cause)?.[1];
    const problem = unclosed
      ? `<${unclosed}> is not closed. Add </${unclosed}>.`
      : `this is not well-formed XML: ${cause[0].toLowerCase()}${cause.slice(1)}. Check the tags and quotes here.`;
    throw new SourceError({ file, line: error.line, column: error.column }, problem);
  }
}

function readFormula(node: XmlElement, name: string, placeOf: (offset: number) => Place): Formula {
  const inner = node.children.find((child) => child instanceof XmlElement);
  if (inner)
    throw new SourceError(
      placeOf(inner.start),
      `<${name}> holds a formula, not <${inner.name}>. Close it with </${node.name}> first.`,
    );
  const pieces = node.children.filter((child) => child instanceof XmlText);
  const placeInText = (offset: number): Place => {
    let rest = offset;
    for (const piece of pieces) {
      if (rest < piece.text.length || piece === pieces.at(-1))
        return placeOf(piece.start + (piece.type === "cdata" ? "<![CDATA[".length : 0) + rest);
      rest -= piece.text.length;
    }
    return placeOf(node.start);
  };
  return parseFormula(pieces.map((piece) => piece.text).join(""), name, placeInText);
}

function explainUnknown({ name, parent }: XmlElement): string {
  const prefixOf = (qualified: string): string => qualified.slice(0, -localName(qualified).length);
  const isForeign = parent instanceof XmlElement && prefixOf(name) !== prefixOf(parent.name);
  if (isForeign || EXTENSIONS.includes(localName(name))) {
    return `<${name}> is an extension from another dialect of BulletML, which Hailstorm does not run. Remove it.`;
  }
  const guess = closest(localName(name), ELEMENTS);
  const fix = guess ? `Did you mean "${guess}"?` : "If it is another dialect's extension, remove it.";
  return `BulletML has no element <${name}>. ${fix}`;
}

function readElement(node: XmlElement, placeOf: (offset: number) => Place): Element {
  const name = localName(node.name);
  const place = placeOf(node.start);
  if (!ELEMENTS.includes(name)) throw new SourceError(place, explainUnknown(node));
  const attribute = (wanted: string): string | undefined =>
    node.attributes[wanted] ?? node.attributes[node.name.slice(0, -name.length) + wanted];
  const types = TYPES[name];
  const type = types && attribute("type")?.trim();
  if (types && type !== undefined && !types.includes(type)) {
    throw new SourceError(place, `<${name}> has no type "${type}". ${suggest(type, types)}`);
  }
  const formula = WITH_FORMULA.includes(name) ? readFormula(node, name, placeOf) : undefined;
  const children = node.children
    .filter((child) => child instanceof XmlElement)
    .map((child) => readElement(child, placeOf));
  const parameters = children.reduce((most, child) => Math.max(most, child.parameters), formula?.parameters ?? 0);
  return { name, label: attribute("label"), type, formula, children, place, parameters };
}

export function readDocument(file: string, source: string): Element {
  // Old editors leave an end-of-file mark, or padding.
  const text = source.replace(/\r\n?/g, "\n").replaceAll("\ufeff", " ").replaceAll("\x1a", " ").replaceAll("\0", " ");
  const placeOf = locator(file, text);
  const root = parseStrictly(tidy(text, placeOf), file);
  if (localName(root.name) !== "bulletml") {
    throw new SourceError(placeOf(root.start), `the root element is <${root.name}>. Wrap the pattern in <bulletml>.`);
  }
  return readElement(root, placeOf);
}
