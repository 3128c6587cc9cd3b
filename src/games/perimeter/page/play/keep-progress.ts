import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../../../../api/index.ts";
import { playSound } from "../../../../ui/audio/audio.ts";
import { giftAt, levelAt } from "../../rules/data/experience.ts";
import { FACTIONS } from "../../rules/data/spells.ts";
import type { MapId } from "../../rules/shipped.ts";
import type { Rules } from "../../rules/state.ts";
import { giftInWords } from "../descriptions.ts";
import { payExperience, recordStars, recordWave } from "../progress.ts";
import type { Callouts } from "./callouts.tsx";

const SAVE_EVERY_MS = 1000;

/** Saves what a run on one of the game's own maps earns. */
export function useKeptProgress(session: Session, rules: Rules, map: MapId | undefined, isKept: boolean): void {
  useEffect(() => {
    if (!isKept || !map) return;
    const atFirst = session.global("experience");
    const saved = { experience: -1, wave: 0, stars: 0 };
    const save = (): void => {
      const [experience, wave, stars] = ["experience", "wave", "stars"].map((name) => session.global(name));
      // Every run has a seed of its own, and keeps it when it is continued.
      if (experience > saved.experience) void payExperience(session.header?.scenario.seed ?? 0, experience, atFirst);
      if (wave > saved.wave) recordWave(map, wave, rules);
      if (stars > saved.stars) recordStars(map, stars);
      Object.assign(saved, { experience, wave, stars });
    };
    save();
    const timer = setInterval(save, SAVE_EVERY_MS);
    const stopListening = session.on("state", save);
    return () => {
      clearInterval(timer);
      stopListening();
      save();
    };
  }, [session, map, isKept]);
}

export function useUnlockNotices(experience: number | undefined, callouts: Callouts): void {
  const level = experience === undefined ? undefined : levelAt(experience);
  const previous = useRef(level);
  useEffect(() => {
    const before = previous.current;
    previous.current = level;
    if (before === undefined || level === undefined) return;
    const gift = giftInWords(giftAt(level));
    if (level > before && gift) callouts.say("news", `Level ${level}: ${gift} at the start of each game`);
    for (const { name, unlockedAtLevel } of FACTIONS) {
      if (unlockedAtLevel <= before || unlockedAtLevel > level) continue;
      callouts.say("news", `Level ${unlockedAtLevel}: new faction, ${name}`);
      playSound("bonus");
    }
  }, [level, callouts]);
}
