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

/** Raise it when the same state gives another hash. Recordings with an older one play on, with their hashes unread. */
export const HASH_VERSION = 2;

/** The engine's corrected rules, each with the version that brought it. */
const CORRECTED_IN = {
  /** A laser stays while any of it is within the margin, and a huge bullet has a margin of twice its radius. */
  cullsBySize: 2,
  /** Writing a position leaves a gap in the body's trail, where there was a harmful stretch. */
  teleportBreaksTrail: 2,
  /** A friendly laser hits along its length, and not only at its origin. */
  friendlyLasersReach: 2,
} as const;

export type Corrections = Readonly<Record<keyof typeof CORRECTED_IN, boolean>>;

export function correctionsFor(scenario: { readonly rules?: number }): Corrections {
  const version = rulesVersion(scenario);
  return Object.fromEntries(
    Object.entries(CORRECTED_IN).map(([name, since]) => [name, version >= since]),
  ) as Corrections;
}
