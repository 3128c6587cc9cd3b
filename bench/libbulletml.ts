/** The command line against libbulletml, each in a process of its own. */
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { assertSameWork, median, type Row, ratioRow } from "./report.ts";

const SUITE = "../shared/bulletml";
const REFERENCE = ".cache/libbulletml-reference";
const BIN = "dist/cli/hailstorm.js";
export const MILLION_XML = "tests/fixtures/bulletml/heavy/million.xml";
const RUNS = 3;

/** With these many copies, each holds about 50,000 live bullets. */
const FILES = {
  "applet/[G_DARIUS]_homing_laser.xml": 853,
  "noiz2sa/boss/double_roll_seeds.xml": 350,
  "noiz2sa/boss/[daiouzyou]_hibati_2_2_b.xml": 228,
  "noiz2sa/boss/[Progear]_round_2_boss_struggling.xml": 221,
  "applet/[Progear]_round_4_boss_fast_rocket.xml": 141,
};

/** Returns why it could not, if so. */
function buildReference(): string | undefined {
  if (!existsSync(SUITE)) return `the conformance suite is not at ${SUITE}`;
  mkdirSync(".cache", { recursive: true });
  const { status } = spawnSync("g++", ["-O2", "-o", REFERENCE, join(SUITE, "reference.cpp"), "-lbulletml"]);
  return status === 0 ? undefined : "it needs g++ and libbulletml-dev";
}

const output = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { encoding: "utf8", maxBuffer: 2 ** 28 });

function realFile(file: string, copies: number): Row & { value: number } {
  const path = join(SUITE, "corpus", file);
  const flags = ["--rank", "1", "--rand", "0.81", "--ticks", "360"];
  const runs = Array.from({ length: RUNS }, () => {
    const theirs = JSON.parse(output(REFERENCE, path, ...flags, "--bench", String(copies)));
    const [ours] = JSON.parse(
      output(process.execPath, BIN, "stress", path, ...flags, "--copies", String(copies), "--json"),
    ).runs;
    assertSameWork("libbulletml", { fired: ours.fired, bulletTicks: ours.bulletTicks }, theirs);
    return { theirs: (1000 * theirs.seconds) / theirs.ticks, ours: ours.tickMs.mean };
  });
  const [theirs, ours] = [median(runs.map((run) => run.theirs)), median(runs.map((run) => run.ours))];
  return {
    ...ratioRow(`\`${basename(file)}\`: libbulletml ÷ ours`, theirs, ours, { atLeast: 6 }),
    value: theirs / ours,
  };
}

export function realFiles(): Row[] {
  const work = "five real BulletML files: libbulletml ÷ ours";
  const skipped = buildReference();
  if (skipped) return [{ work, skipped }];
  const rows = Object.entries(FILES).map(([file, copies]) => realFile(file, copies));
  const value = rows.reduce((product, row) => product * row.value, 1) ** (1 / rows.length);
  return [{ work, value, target: { atLeast: 10 }, detail: "geometric mean of the next five" }, ...rows];
}

/** Runs a `trace` that prints its last tick. */
function traced(program: string, ...args: string[]): { ms: number; work: Record<string, number>; stderr: string } {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(program, args, { encoding: "utf8", maxBuffer: 2 ** 28 });
  const ms = performance.now() - start;
  const { fired, bullets }: { fired: number; bullets: [number, number][] } = JSON.parse(stdout);
  const spread = bullets.reduce((sum, [x, y]) => sum + Math.abs(x - 240) + Math.abs(y - 160), 0);
  return { ms, work: { fired, live: bullets.length, spread }, stderr };
}

export function wholeProcess(): Row[] {
  const work = "`trace million.xml`, 900 ticks, whole process: libbulletml ÷ ours";
  const skipped = buildReference();
  if (skipped) return [{ work, skipped }];
  const flags = [MILLION_XML, "--ticks", "900", "--every", "900"];
  const printPeak = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
  const command = ["--import", printPeak, BIN, "trace", ...flags, "--capacity", "1048576", "--threads", "1"];
  const theirs = traced(REFERENCE, ...flags);
  const ours = Array.from({ length: RUNS }, () => traced(process.execPath, ...command));
  for (const run of ours) assertSameWork("libbulletml", run.work, theirs.work);
  return [
    ratioRow(work, theirs.ms, median(ours.map(({ ms }) => ms)), { atLeast: 4 }),
    {
      work: "`trace million.xml`: our peak memory",
      value: Number(ours[0].stderr) * 0.001024,
      unit: " MB",
      target: { atMost: 400 },
      detail: "resident",
    },
  ];
}
