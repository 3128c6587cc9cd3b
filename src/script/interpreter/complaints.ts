/** What to say when interpreted code gives the library a wrong value. */
import { refuseNumber } from "../../engine/bullets/values.ts";
import type { Definitions } from "../definitions.ts";
import { explainChoice, explainKey, listChoices, type ObjectRole } from "../pattern/fields.ts";
import type { Choice } from "../pattern/library-help.ts";
import { MAX_STRINGS } from "../pattern/limits.ts";
import { quote } from "../pattern/source/model.ts";

/** Most are named for what the value should have been. */
export const Complaint = {
  ...{ number: 0, boolean: 1, string: 2, handle: 3, object: 4, script: 5, generator: 6, wait: 7 },
  ...{ choice: 8, key: 9, near: 10, tags: 11 },
} as const;

/** The argument or field, the value's type, and its text if it is a number or a string. */
export type Complained = readonly [name: string, type: string, text: string];

const HOW_TO_START = "Write fork(() => name(…)) or script: () => name(…).";

function describe([, type, text]: Complained): string {
  if (type === "null" || type === "undefined") return type;
  if (type === "string" || type === "number") return `the ${type} ${type === "string" ? quote(text) : text}`;
  return `${/^[ao]/.test(type) ? "an" : "a"} ${type}`;
}

function explainNumber(complained: Complained): string {
  const [name, type, text] = complained;
  try {
    if (type === "number") refuseNumber(name, Number(text));
  } catch (refusal) {
    return (refusal as Error).message;
  }
  const fixes: Record<string, string> = {
    undefined: "Look for a misspelt key, or an index past the end.",
    function: "Call it, with ( ).",
    string: "Convert it with Number(…).",
  };
  return `${name} must be a number, but this is ${describe(complained)}. ${fixes[type] ?? "Give a number."}`;
}

export function explainComplaint(complaint: number, complained: Complained, definitions: Definitions): string {
  const [name, type, text] = complained;
  const mustBe = (wanted: string, fix: string) =>
    `${name} must be ${wanted}, but this is ${describe(complained)}. ${fix}`;
  switch (complaint) {
    case Complaint.wait:
      if (type !== "generator") return explainNumber(complained);
      return "this yields a generator, which is no number of ticks. Write yield* with a star, to run it.";
    case Complaint.boolean:
      return mustBe("a boolean", "Give true or false.");
    case Complaint.string:
      return mustBe("a string", "Give a string.");
    case Complaint.handle:
      return mustBe("a handle", "Give self, player, or what fire returned.");
    case Complaint.object:
      return `a ${mustBe("an object of fields", "Write it in braces, such as { speed: 2 }.")}`;
    case Complaint.script:
      return mustBe("a function", type === "generator" ? HOW_TO_START : "Give a function*.");
    case Complaint.generator:
      return `a script must give a generator, but this gave ${describe(complained)}. Declare it with function*, or return name(…).`;
    case Complaint.choice:
      if (type !== "string") return mustBe("a string", listChoices(name as Choice, definitions));
      return explainChoice(name as Choice, text, definitions) ?? "";
    case Complaint.key:
      return explainKey(name as ObjectRole, text) ?? "";
    case Complaint.near:
      return "near and within go together. Write bullets({ near: self, within: 50 }).";
    case Complaint.tags:
      return `more tags are in use than the limit of ${MAX_STRINGS}. Keep such bullets in a Map or a Set instead.`;
    default:
      return explainNumber(complained);
  }
}
