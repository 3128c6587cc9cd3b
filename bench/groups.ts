import { readFileSync } from "node:fs";
import { againstRelease } from "./cliffs.ts";
import { interpretedScripts, liftedScripts } from "./interpreted.ts";
import { MILLION_XML, realFiles, wholeProcess } from "./libbulletml.ts";
import { delugePauses, periodicHash } from "./pauses.ts";
import type { Row } from "./report.ts";
import { showpieceRows } from "./showpieces.ts";
import {
  bothLanguages,
  manyAgainstMany,
  manyAgainstMore,
  scriptedBullets,
  straightBullets,
  twoThreads,
} from "./simulation.ts";

type Job = () => Row[] | Promise<Row[]>;

/** Loaded only when it is wanted, since it brings in a bundler and a browser's driver. */
async function drawing(): Promise<Row[]> {
  const [{ browserRows }, { runBrowserBench }] = await Promise.all([
    import("./browser/report.ts"),
    import("./browser/run.ts"),
  ]);
  return browserRows(await runBrowserBench());
}

/** Each group's jobs, by name, in the order of the table. */
export const GROUPS: Readonly<Record<string, Readonly<Record<string, Job>>>> = {
  straight: { million: straightBullets },
  scripted: { generators: scriptedBullets },
  languages: { million: () => bothLanguages(readFileSync(MILLION_XML, "utf8")) },
  shots: { grid: manyAgainstMany, scaling: manyAgainstMore },
  cliffs: againstRelease("cliffs"),
  release: againstRelease("release"),
  interpreted: { lifted: liftedScripts, scripts: interpretedScripts },
  threads: { curved: () => twoThreads("curved"), scripted: () => twoThreads("scripted") },
  showpieces: { levels: () => showpieceRows([]) },
  pauses: { collector: delugePauses, hash: periodicHash },
  bulletml: { files: realFiles },
  process: { million: wholeProcess },
  browser: { drawing },
};
