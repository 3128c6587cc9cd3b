// Usage: npm run levels:fairness [-- WORD...]
// Runs the dodge and stress analyses on every boss phase, or those with a WORD in their title, for the whole time
// limit and without shooting. Exits with 1 if a phase is unfair, too easy or faulty.
import { analyseDodge } from "../src/analysis/dodge/dodge.ts";
import { stressRun } from "../src/analysis/stress/stress.ts";
import type { Scenario } from "../src/engine/game.ts";
import { createSimulation } from "../src/engine/simulation.ts";
import { abyss } from "../src/games/abyss/rules/abyss.ts";
import { outlineOf } from "../src/games/abyss/rules/outline.ts";
import { HIT_RADIUS } from "../src/games/abyss/rules/player.ts";
import { DIFFICULTIES, NORMAL } from "../src/games/abyss/rules/protocol.ts";
import { BossStatus } from "../src/games/abyss/rules/state.ts";
import { shield, shippedRun } from "./abyss/pilot.ts";

const DELUGE_LANE_PX = 24;

function phasesOf(name: string) {
  return outlineOf(shippedRun(name, {})).levels.flatMap(({ waves }, level) =>
    waves.flatMap(({ boss }, wave) =>
      (boss?.phases ?? []).map((each, phase) => ({ ...each, name, level, wave, phase })),
    ),
  );
}

function entranceTicks(scenario: Scenario): number {
  const simulation = createSimulation(abyss, scenario);
  while (simulation.world.globals.bossStatus !== BossStatus.attacking) simulation.step();
  return simulation.world.tick;
}

function analyse({ name, level, wave, phase, ticks }: ReturnType<typeof phasesOf>[number], difficulty: number) {
  const scenario = shippedRun(name, { difficulty, level, wave, phase });
  const settings = { game: abyss, ticks: entranceTicks(scenario) + ticks };
  // The stress run's player stands still, and must not end the run by losing.
  const unhurt: typeof abyss = {
    ...abyss,
    step(world, input) {
      shield(world);
      abyss.step(world, input);
    },
  };
  const { peakBullets, findings } = stressRun(scenario, { ...settings, game: unhurt });
  const { verdict, clearancePx, safeSpots } = analyseDodge(scenario, { ...settings, shield });
  const faults = findings.map(({ message }) => message);
  if (verdict !== "survivable") faults.push(`the verdict is ${verdict}`);
  if (difficulty >= NORMAL && safeSpots.length > 0) faults.push(`it is safe to sit at ${safeSpots[0]}`);
  if (name === "deluge" && 2 * (clearancePx + HIT_RADIUS) < DELUGE_LANE_PX) faults.push("its lanes are too narrow");
  return { clearancePx, peakBullets, faults: faults.map((fault) => `on ${DIFFICULTIES[difficulty].name}, ${fault}`) };
}

const words = process.argv.slice(2);
const phases = [...phasesOf("campaign"), ...phasesOf("deluge")].filter(
  ({ title }) => words.length === 0 || words.some((word) => title.toLowerCase().includes(word.toLowerCase())),
);
console.log("Clearance in px, and peak bullets");
console.log("".padEnd(20) + DIFFICULTIES.map(({ name }) => name.padStart(14)).join(""));
for (const phase of phases) {
  const results = DIFFICULTIES.map((_, difficulty) => analyse(phase, difficulty));
  const faults = results.flatMap((result) => result.faults);
  if (results[0].clearancePx <= results[3].clearancePx) faults.push("Easy leaves no more room than Lunatic");
  const cells = results.map(
    (result) => result.clearancePx.toFixed(1).padStart(7) + `${result.peakBullets}`.padStart(7),
  );
  console.log(phase.title.padEnd(20) + cells.join(""));
  for (const fault of faults) console.log(`  FAULT: ${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
