// Usage: npm run api:report
// Rewrites the report of the public types. Read its diff: whatever is added there is released for good.
import { writeFileSync } from "node:fs";
import { reportApi } from "./api/report.ts";

writeFileSync("src/api/report.txt", reportApi(process.cwd()));
