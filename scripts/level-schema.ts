// Usage: npm run levels:schema
// Writes the JSON Schemas that editors use to complete and check levels and maps.
import { writeFileSync } from "node:fs";
import { LEVEL_SCHEMA_FILE, levelJsonSchema } from "./abyss/json-schema.ts";
import { MAP_SCHEMA_FILE, mapJsonSchema } from "./perimeter/json-schema.ts";

writeFileSync(LEVEL_SCHEMA_FILE, `${JSON.stringify(levelJsonSchema(), undefined, 2)}\n`);
writeFileSync(MAP_SCHEMA_FILE, `${JSON.stringify(mapJsonSchema(), undefined, 2)}\n`);
