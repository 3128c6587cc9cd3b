/** Finds a pattern that a bomb silences for good, as when its shots come from an invisible bullet that the bomb clears. */
import { SourceError } from "../../engine/errors.ts";
import type { Finding } from "../types.ts";
import { counted, startOf } from "../wording.ts";
import type { Trial } from "./trial.ts";

/** A pattern is given this long to fire again. One that is quiet for the rest of a shorter run may only be resting. */
const PATIENCE_TICKS = 300;
/** Bullets that burst into more go on firing for a while after their emitter is done. A bomb rightly ends that. */
const AFTERMATH_TICKS = 240;

/** The shots of the ticks after `from` and up to `to`, in a run from the start. */
function firedBetween(trial: Trial, from: number, to: number, bombEvery: number): number {
  const { bullets } = trial.simulation.world;
  trial.rewind();
  trial.run(from, undefined, undefined, bombEvery);
  const before = bullets.fired;
  trial.run(to, undefined, undefined, bombEvery);
  return bullets.fired - before;
}

/** It runs the trial again, so take all else from it first. */
export function silenceFindings(trial: Trial, ticks: number, bombEvery: number): Finding[] {
  const from = Math.max(bombEvery + AFTERMATH_TICKS, ticks - PATIENCE_TICKS);
  if (bombEvery >= ticks) return [];
  try {
    if (firedBetween(trial, from, from + PATIENCE_TICKS, bombEvery) > 0) return [];
    const before = new Map(trial.costs().map(({ file, line, fired }) => [`${line}:${file}`, fired]));
    const missed = firedBetween(trial, from, from + PATIENCE_TICKS, 0);
    if (missed === 0) return [];
    const gained = ({ file, line, fired }: { file: string; line: number; fired: number }): number =>
      fired - (before.get(`${line}:${file}`) ?? 0);
    const { file = trial.file, line = 1 } = trial.costs().sort((a, b) => gained(b) - gained(a))[0] ?? {};
    const problem = `after a bomb the pattern falls silent: from tick ${from} it fires nothing for ${PATIENCE_TICKS} ticks, and without bombs ${counted(missed, "shot")}`;
    const message = `${problem}. Fire the bullets that shoot with \`sturdy: true\`, or replace them when they are gone.`;
    return [{ kind: "warning", ...startOf(file), line, message }];
  } catch (error) {
    // A fault after the ticks that were asked for, or without bombs, is not this run's.
    if (error instanceof SourceError) return [];
    throw error;
  }
}
