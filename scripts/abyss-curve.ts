// Usage: npm run levels:curve [-- WORD...]
// Grades every wave and phase of the campaign on every difficulty, and draws docs/images/difficulty.svg. With WORDs,
// it grades only the parts with one in their title, and keeps the others' figures from earlier runs.
// Exits with 1 if a hit is unfair, if Easy is not the easier somewhere, or if a boss is no harder than the one before.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { gradeRun } from "../src/analysis/grade/grade.ts";
import { trials } from "../src/games/abyss/rules/parts.ts";
import { DIFFICULTIES } from "../src/games/abyss/rules/protocol.ts";
import { type CurvePoint, curveChart } from "./abyss/curve-chart.ts";
import { shippedRun } from "./abyss/pilot.ts";

/** A wave is shorter than a phase, and hits less often. */
const FLIGHTS = { phase: 32, wave: 64 };
const EARLIER_RUN = ".cache/abyss-curve.json";

interface Graded extends CurvePoint {
  /** The same for all the phases of one boss. */
  readonly fight: string;
  readonly unfair: readonly string[];
}

const partsByDifficulty = DIFFICULTIES.map((_, difficulty) => trials.partsOf(shippedRun("campaign", { difficulty })));

function gradePart(index: number): Graded {
  const results = partsByDifficulty.map((parts) => {
    const { scenario, game, ticks, leadInTicks, kind } = parts[index];
    return gradeRun(scenario, {
      game,
      ticks,
      leadInTicks,
      flights: FLIGHTS[kind],
      prefer: trials.prefer,
      buttons: trials.buttons,
    });
  });
  const { title, level, kind, scenario } = partsByDifficulty[0][index];
  return {
    title: title.slice(level.length + 2),
    level,
    isPhase: kind === "phase",
    fight: `${level}, wave ${(scenario.options?.wave ?? 0) + 1}`,
    hitsPerMinute: results.map(({ hitsPerMinute }) => hitsPerMinute),
    unfair: results.flatMap(({ unfair }, difficulty) =>
      unfair.map(({ file, line, tick }) => `${file}:${line} at tick ${tick} on ${DIFFICULTIES[difficulty].name}`),
    ),
  };
}

const cells = (rates: readonly number[]): string => rates.map((rate) => rate.toFixed(2).padStart(8)).join("");

function faultsOf({ title, hitsPerMinute: [easy, normal], unfair }: Graded): string[] {
  const inverted = easy >= normal && easy > 0 ? [`${title}: Easy is no easier than Normal`] : [];
  return [...inverted, ...unfair.map((hit) => `${title}: an unfair hit from ${hit}`)];
}

/** A boss's figure is the mean of its phases'. */
function faultsOfBosses(parts: readonly Graded[]): string[] {
  const phases = parts.filter(({ isPhase }) => isPhase);
  const bosses = [...new Set(phases.map(({ fight }) => fight))].map((fight) => {
    const own = phases.filter((phase) => phase.fight === fight);
    const means = DIFFICULTIES.map((_, i) => own.reduce((sum, phase) => sum + phase.hitsPerMinute[i], 0) / own.length);
    console.log(`The boss of ${fight}`.padEnd(32) + cells(means));
    return { fight, means };
  });
  return bosses
    .slice(1)
    .flatMap(({ fight, means }, before) =>
      DIFFICULTIES.flatMap(({ name }, i) =>
        means[i] > bosses[before].means[i] ? [] : [`the boss of ${fight} is no harder than the one before, on ${name}`],
      ),
    );
}

const words = process.argv.slice(2).map((word) => word.toLowerCase());
const graded: Record<string, Graded> =
  words.length > 0 && existsSync(EARLIER_RUN) ? JSON.parse(readFileSync(EARLIER_RUN, "utf8")) : {};
const titles = partsByDifficulty[0].map(({ title }) => title);
console.log("Hits a minute".padEnd(32) + DIFFICULTIES.map(({ name }) => name.padStart(8)).join(""));
for (const [index, title] of titles.entries()) {
  if (words.length === 0 || words.some((word) => title.toLowerCase().includes(word))) graded[title] = gradePart(index);
  writeFileSync(EARLIER_RUN, JSON.stringify(graded));
  if (title in graded) console.log(title.padEnd(32) + cells(graded[title].hitsPerMinute));
}
const parts = titles.flatMap((title) => graded[title] ?? []);
if (parts.length === titles.length) writeFileSync("docs/images/difficulty.svg", curveChart(parts));
for (const fault of [...faultsOfBosses(parts), ...parts.flatMap(faultsOf)]) {
  console.log(`FAULT: ${fault}`);
  process.exitCode = 1;
}
