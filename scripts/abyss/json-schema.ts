import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import { union } from "valibot";
import { campaignSchema, levelSchema } from "../../src/games/abyss/rules/level/schema.ts";

export const LEVEL_SCHEMA_FILE = "assets/levels/level.schema.json";

export function levelJsonSchema(): JsonSchema {
  const schema = toJsonSchema(union([levelSchema, campaignSchema]));
  // The last two are read by VS Code.
  const extras = { title: "A Hailstorm level or campaign", allowComments: true, allowTrailingCommas: true };
  return { $schema: schema.$schema, ...extras, anyOf: schema.anyOf };
}
