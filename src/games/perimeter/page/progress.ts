/** What a player keeps from run to run. Each number is a record of its own, so a damaged one costs no other. */
import * as v from "valibot";
import type { Scenario } from "../../../api/game.ts";
import { defineStore } from "../../../ui/storage/store.ts";
import { useAsync } from "../../../ui/widgets/use-async.ts";
import { levelAt } from "../rules/data/experience.ts";
import type { Faction } from "../rules/data/spells.ts";
import { WINNING_WAVE } from "../rules/data/waves.ts";
import { CAMPAIGN, type MapId, mapIdOf } from "../rules/shipped.ts";
import type { Rules } from "../rules/state.ts";

export const progressStore = defineStore({
  name: "defence-progress",
  title: "tower defence records",
  version: 1,
  schema: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
});

export class Progress {
  constructor(private readonly records: ReadonlyMap<string, number>) {}

  get experience(): number {
    return this.records.get("experience") ?? 0;
  }

  get hasSeenHints(): boolean {
    return this.records.has("hinted");
  }

  bestWave(map: MapId): number {
    return Math.max(this.records.get(`best/${map}`) ?? 0, this.records.get(`reached/${map}`) ?? 0);
  }

  /** The best rating, or 0. A win by rules 1 had none, and counts as one star. */
  stars(map: MapId): number {
    return this.records.get(`stars/${map}`) ?? Number((this.records.get(`best/${map}`) ?? 0) >= WINNING_WAVE);
  }

  hasWon(map: MapId): boolean {
    return this.stars(map) > 0;
  }

  isOpen(map: MapId): boolean {
    const place = CAMPAIGN.indexOf(map);
    return place <= 0 || this.hasWon(CAMPAIGN[place - 1]) || this.hasWon(map);
  }

  hasUnlocked(faction: Faction): boolean {
    return levelAt(this.experience) >= faction.unlockedAtLevel;
  }
}

let latestLevel = 1;

export async function readProgress(): Promise<Progress> {
  const progress = new Progress(await progressStore.all());
  latestLevel = levelAt(progress.experience);
  return progress;
}

/** Gives a game on one of our own maps the player's level, as it was when last read. */
export function atPlayersLevel(scenario: Scenario): Scenario {
  const isRanked = mapIdOf(scenario) !== undefined && !scenario.options?.sandbox;
  return isRanked ? { ...scenario, options: { ...scenario.options, level: latestLevel } } : scenario;
}

/** Undefined until it has been read. It follows changes, another tab's too. */
export function useProgress(): Progress | undefined {
  const read = useAsync(readProgress, [progressStore.revision]);
  return read.state === "done" ? read.value : undefined;
}

/**
 * Pays for the experience that a run has gained beyond the most that it was ever paid for, so that ticks which are
 * played twice are paid once. A run that is first seen with `atFirst` was paid that much elsewhere.
 */
export async function payExperience(run: number, experience: number, atFirst: number): Promise<void> {
  let owed = 0;
  await progressStore.update(`paid/${run}`, (paid = atFirst) => {
    owed = experience - paid;
    return Math.max(paid, experience);
  });
  const earned = owed;
  if (earned > 0) await progressStore.update("experience", (old = 0) => old + earned);
}

const raise = (key: string, to: number): void => void progressStore.update(key, (old = 0) => Math.max(old, to));

/** Reaching the winning wave under `best/` is a win, so runs that must clear it have a record of their own. */
export function recordWave(map: MapId, wave: number, { clearsToWin }: Rules): void {
  raise(`${clearsToWin ? "reached" : "best"}/${map}`, wave);
}

export function recordStars(map: MapId, stars: number): void {
  raise(`stars/${map}`, stars);
}

export function markHintsSeen(): void {
  void progressStore.put("hinted", 1);
}
