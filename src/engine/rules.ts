import { Refusal } from "./errors.ts";

/** The rules that new runs play by. Raise it, once a release, when a rule is corrected in the engine or in our games. */
export const RULES_VERSION = 2;

/** The version of the rules that a scenario plays by. A corrected rule keeps its old form behind a test of this. */
export function rulesVersion({ rules = RULES_VERSION }: { readonly rules?: number }): number {
  if (Number.isInteger(rules) && rules >= 1 && rules <= RULES_VERSION) return rules;
  throw new Refusal(
    `This run asks for rules ${rules}, and this Hailstorm has 1 to ${RULES_VERSION}. Update Hailstorm.`,
  );
}
