import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import { MapSchema } from "../../src/games/perimeter/rules/map-schema.ts";

export const MAP_SCHEMA_FILE = "assets/maps/map.schema.json";

export function mapJsonSchema(): JsonSchema {
  // Colours become numbers as they are read, and an editor wants them as they are written.
  const { $schema, ...schema } = toJsonSchema(MapSchema, { typeMode: "input" });
  // The last two are read by VS Code.
  const extras = { title: "A Perimeter map", allowComments: true, allowTrailingCommas: true };
  return { $schema, ...extras, ...schema };
}
