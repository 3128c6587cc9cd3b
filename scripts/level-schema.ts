// Usage: npm run levels:schema
// Writes the JSON Schema that editors use to complete and check levels.
import { writeFileSync } from "node:fs";
import { LEVEL_SCHEMA_FILE, levelJsonSchema } from "./abyss/json-schema.ts";

writeFileSync(LEVEL_SCHEMA_FILE, `${JSON.stringify(levelJsonSchema(), undefined, 2)}\n`);
