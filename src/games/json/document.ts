/** JSON as people write it, with comments and trailing commas, and with a place for every fault. */
import {
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { type GenericSchema, type InferOutput, safeParse } from "valibot";
import { checkTextSize, locator, MAX_NESTING, type Place, SourceError } from "../../api/game.ts";
import { explainIssues, type JsonPath } from "./issues.ts";

export type { JsonPath };

export interface JsonDocument {
  readonly file: string;
  readonly value: unknown;
  /** An error at the value with this path, or else at the nearest value around it. */
  fault(path: JsonPath, problem: string): SourceError;
  /** The value as the schema reads it. Throws its first fault. A check's own message, if it has one, is the problem. */
  validate<Schema extends GenericSchema>(schema: Schema): InferOutput<Schema>;
  /** As `validate`, but adds every fault to `faults` instead of throwing one. */
  check<Schema extends GenericSchema>(schema: Schema, faults: SourceError[]): InferOutput<Schema> | undefined;
  /** The names in the object at this path, in the file's order, which a parsed object loses for those like "7". */
  namesAt(path: JsonPath): string[];
}

const MOST_FAULTS = 100;

const SYNTAX_PROBLEMS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is not JSON. Put names and text in double quotes, as in "title": "Reef".',
  InvalidNumberFormat: "this number is malformed. Write it like 12 or 0.5.",
  UnexpectedEndOfNumber: "this number is unfinished. Write it like 12 or 0.5.",
  PropertyNameExpected: "a field's name is missing. Write it in double quotes; decimals take a point, as in 0.5.",
  ValueExpected: "a value is missing. Write one here.",
  ColonExpected: 'a colon is missing. Write a field as "name": value.',
  CommaExpected: "a comma is missing before this. Add one, or close the list or object above.",
  CloseBraceExpected: 'an object is not closed. Add "}".',
  CloseBracketExpected: 'a list is not closed. Add "]".',
  EndOfFileExpected: "there is more after the end of the JSON. Remove it, or the bracket that closes too soon.",
  UnexpectedEndOfComment: 'this comment is not closed. Add "*/".',
  UnexpectedEndOfString: "this text is not closed. Add a double quote.",
};
const BAD_TEXT = "this text has a character or an escape that JSON lacks. Write paths with / and a tab as \\t.";

/** Runs before the parser, which recurses. */
function checkNesting(text: string, placeAt: (offset: number) => Place): void {
  const scanner = createScanner(text, true);
  const open: string[] = [];
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const mark = text[scanner.getTokenOffset()];
    if (mark === "{" || mark === "[") open.push(mark === "{" ? "}" : "]");
    else if (mark === open.at(-1)) open.pop();
    if (open.length > MAX_NESTING) {
      const problem = `this is nested deeper than the limit of ${MAX_NESTING}. Flatten it.`;
      throw new SourceError(placeAt(scanner.getTokenOffset()), problem);
    }
  }
}

function findRepeatedName(node: Node): Node | undefined {
  const seen = new Set<string>();
  for (const child of node.children ?? []) {
    const name = child.type === "property" ? child.children?.[0] : undefined;
    if (name && seen.has(name.value)) return name;
    if (name) seen.add(name.value);
    const repeated = findRepeatedName(child);
    if (repeated) return repeated;
  }
  return undefined;
}

const withoutMark = (source: string): string => source.replace(/^\uFEFF/, "");

/** Throws a `SourceError` if the text is not JSON, or is over the limits of size or nesting. */
export function readJson(file: string, source: string): JsonDocument {
  checkTextSize(file, source);
  const text = withoutMark(source);
  const placeAt = locator(file, text);
  checkNesting(text, placeAt);
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) {
    throw new SourceError(placeAt(errors[0].offset), SYNTAX_PROBLEMS[printParseErrorCode(errors[0].error)] ?? BAD_TEXT);
  }
  if (!root) throw new SourceError(placeAt(0), "this file is empty. Write a JSON object in it.");
  const repeated = findRepeatedName(root);
  if (repeated) throw new SourceError(placeAt(repeated.offset), `"${repeated.value}" is given twice. Remove one.`);

  const nodeAt = (path: JsonPath): Node => findNodeAtLocation(root, [...path]) ?? nodeAt(path.slice(0, -1));
  const value: unknown = getNodeValue(root);

  function check<Schema extends GenericSchema>(schema: Schema, faults: SourceError[]): InferOutput<Schema> | undefined {
    const result = safeParse(schema, value, { message: "" });
    if (result.success) return result.output;
    const found = explainIssues(schema, result.issues.slice(0, MOST_FAULTS)).map(({ path, problem, atName }) => {
      const node = nodeAt(path);
      return { problem, atName, node, offset: (atName ? (node.parent ?? node) : node).offset };
    });
    // A misspelt name also makes a field go missing from its object, and is the more useful of the two.
    const misspelt = new Set(found.filter(({ atName }) => atName).map(({ node }) => node.parent?.parent));
    found.sort((a, b) => Number(b.atName) - Number(a.atName) || a.offset - b.offset);
    for (const { problem, atName, node, offset } of found) {
      if (atName || !misspelt.has(node)) faults.push(new SourceError(placeAt(offset), problem));
    }
    return undefined;
  }

  return {
    file,
    value,
    fault: (path, problem) => new SourceError(placeAt(nodeAt(path).offset), problem),
    namesAt: (path) => (nodeAt(path).children ?? []).map((property) => String(property.children?.[0].value)),
    check,
    validate(schema) {
      const faults: SourceError[] = [];
      const output = check(schema, faults);
      if (faults.length > 0) throw faults[0];
      return output;
    },
  };
}

/** The names in a file's outermost object, even if the file is faulty: enough to tell what kind of file it is. */
export function topLevelNames(source: string): string[] {
  const text = withoutMark(source);
  const scanner = createScanner(text, true);
  const names: string[] = [];
  let depth = 0;
  let previous = "";
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const mark = text[scanner.getTokenOffset()];
    if (mark === "{" || mark === "[") depth++;
    else if (mark === "}" || mark === "]") depth--;
    else if (mark === ":" && depth === 1) names.push(previous);
    previous = scanner.getTokenValue();
  }
  return names;
}
