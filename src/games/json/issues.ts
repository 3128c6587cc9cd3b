/** Puts valibot's issues into words that say what to do. */
import type { BaseIssue, GenericSchema } from "valibot";
import { suggest } from "../../api/game.ts";

export type JsonPath = readonly (string | number)[];

interface Explanation {
  readonly path: JsonPath;
  readonly problem: string;
  /** Whether the fault is in a field's name rather than its value. */
  readonly atName: boolean;
}

type Issue = BaseIssue<unknown>;

/** The parts that valibot's kinds of schema have between them. */
interface SchemaParts {
  readonly type: string;
  readonly entries?: Readonly<Record<string, SchemaParts>>;
  readonly wrapped?: SchemaParts;
  readonly item?: SchemaParts;
  readonly items?: readonly SchemaParts[];
  readonly value?: SchemaParts;
  readonly options?: readonly SchemaParts[];
  readonly key?: unknown;
  readonly literal?: unknown;
}

interface Step {
  readonly key: string | number;
  /** The object or list that `key` is in. */
  readonly input: unknown;
}

const KINDS: Readonly<Record<string, string>> = {
  number: "a number",
  string: "text in double quotes",
  boolean: "true or false",
  Array: "a list in [ ]",
  Object: "an object in { }",
};

/** The field names that `schema` allows where the last step is taken. */
function namesAllowed(schema: SchemaParts | undefined, steps: readonly Step[]): string[] {
  if (!schema) return [];
  if (schema.wrapped) return namesAllowed(schema.wrapped, steps);
  const [{ key, input }, ...rest] = steps;
  if (schema.type === "union" || schema.type === "variant") {
    const tag = String(schema.key);
    const chosen = (option: SchemaParts): boolean => {
      const literal = option.entries?.[tag]?.literal;
      return literal === undefined || literal === (input as Record<string, unknown>)[tag];
    };
    return (schema.options ?? []).filter(chosen).flatMap((option) => namesAllowed(option, steps));
  }
  if (rest.length === 0) return Object.keys(schema.entries ?? {}).filter((name) => name !== "$schema");
  return namesAllowed(schema.entries?.[key] ?? schema.items?.[Number(key)] ?? schema.item ?? schema.value, rest);
}

function show(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}

function nameOf(path: JsonPath): string {
  const last = path.at(-1);
  if (last === undefined) return "the file";
  return typeof last === "number" ? `item ${last + 1} of ${nameOf(path.slice(0, -1))}` : show(last);
}

function describeValue({ type, input, expected, requirement }: Issue, name: string): string {
  const found = `${name} is ${show(input)}.`;
  const size = `${name} has a length of ${(input as { length?: number } | null)?.length}.`;
  if (type === "min_value") return `${found} Give ${requirement} or more.`;
  if (type === "max_value") return `${found} Give ${requirement} or less.`;
  if (type === "gt_value") return `${found} Give more than ${requirement}.`;
  if (type === "integer" || type === "safe_integer") return `${found} Give a whole number.`;
  if (type === "finite") return `${found} Give a finite number.`;
  if (type === "non_empty") return `${name} is empty. Put something in it.`;
  if (type === "min_length") return `${size} Make it at least ${requirement}.`;
  if (type === "max_length") return `${size} The limit is ${requirement}.`;
  if (type === "length") return `${size} Make it ${requirement}.`;
  const choices = Array.from((expected ?? "").matchAll(/"([^"]*)"/g), ([, choice]) => choice);
  if (choices.length > 0) return `${found} ${suggest(String(input), choices)}`;
  const kinds = (expected ?? "another value").replace(/[()]/g, "").split(" | ");
  return `${found} Give ${kinds.map((kind) => KINDS[kind] ?? kind).join(", or ")}.`;
}

function explain(schema: SchemaParts, issue: Issue, outer: readonly Step[]): Explanation[] {
  const steps = [...outer, ...((issue.path ?? []) as readonly Step[])];
  // Of a union's options, one that failed further in is the one that the author meant.
  const inner = issue.issues?.filter(({ path }) => path !== undefined) ?? [];
  if (inner.length > 0) return inner.flatMap((each) => explain(schema, each, steps));

  const path = steps.map(({ key }) => key);
  const last = path.at(-1);
  if (issue.expected === "never" && typeof last === "string") {
    const problem = `there is no field ${show(last)} here. ${suggest(last, namesAllowed(schema, steps))}`;
    return [{ path, problem, atName: true }];
  }
  const name = nameOf(path);
  let problem = issue.message || describeValue(issue, name);
  if (issue.input === undefined || issue.received === "undefined") problem = `${name} is missing here. Add it.`;
  else if (issue.expected === "never") problem = `${name} is one too many. Remove it.`;
  return [{ path, problem, atName: false }];
}

export function explainIssues(schema: GenericSchema, issues: readonly Issue[]): Explanation[] {
  return issues.flatMap((issue) => explain(schema, issue, []));
}
