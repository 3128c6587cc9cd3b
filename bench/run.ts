// Usage: npm run bench [-- [--write] GROUP[:NAME,...]...]. docs/performance.md says what it measures.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { describeMachine } from "../src/cli/machine.ts";
import { GROUPS } from "./groups.ts";
import { newlyMissed, PAGE, TABLE_HEAD, writeRows } from "./page.ts";
import { formatRow, type Row } from "./report.ts";

function refuse(problem: string): never {
  console.error(problem);
  process.exit(2);
}

function jobsOf(choice: string): string[] {
  const [group, names] = choice.split(":");
  if (!Object.hasOwn(GROUPS, group))
    refuse(`There is no group "${group}". Use any of: ${Object.keys(GROUPS).join(", ")}.`);
  const all = Object.keys(GROUPS[group]);
  const jobs = all.filter((job) => names?.split(",").some((name) => job.includes(name)) ?? true);
  if (jobs.length === 0) refuse(`Nothing in ${group} is named like "${names}". Use any of: ${all.join(", ")}.`);
  return jobs.map((job) => `${group}:${job}`);
}

/** Each job has a process to itself, so that neither the memory nor the compiled code of another affects it. */
function rowsOf(job: string): Row[] {
  const args = ["--expose-gc", fileURLToPath(import.meta.url), "--job", job];
  const output = execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  return JSON.parse(output.trimEnd().split("\n").at(-1) ?? "");
}

function report(choices: readonly string[], write: boolean): void {
  const jobs = (choices.length > 0 ? choices : Object.keys(GROUPS)).flatMap(jobsOf);
  const rows: Row[] = [];
  console.log(`Measured on: ${describeMachine()}.\n\n${TABLE_HEAD}`);
  for (const job of jobs) {
    try {
      const found = rowsOf(job);
      for (const row of found) console.log(formatRow(row));
      rows.push(...found);
    } catch {
      console.error(`${job} failed, and has no rows.`);
      process.exitCode = 1;
    }
  }
  if (write) writeRows(describeMachine(), rows, choices.length === 0);
  for (const { work } of newlyMissed(rows)) {
    console.error(`Newly missed: ${work}. Mend it, or record it in ${PAGE} with --write and say why.`);
    process.exitCode = 1;
  }
}

const options = { write: { type: "boolean" }, job: { type: "string" } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
if (values.job) {
  const [group, job] = values.job.split(":");
  console.log(JSON.stringify(await GROUPS[group][job]()));
} else {
  report(positionals, values.write ?? false);
}
