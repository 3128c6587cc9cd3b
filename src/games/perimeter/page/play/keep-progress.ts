import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../../../../api/index.ts";
import { playSound } from "../../../../ui/audio/audio.ts";
import { levelAt } from "../../rules/data/experience.ts";
import { FACTIONS } from "../../rules/data/spells.ts";
import type { MapId } from "../../rules/shipped.ts";
import { addExperience, recordWave } from "../progress.ts";
import type { Callouts } from "./callouts.tsx";

const SAVE_EVERY_MS = 1000;

/** Saves what the run earns from now on. A continued run has already saved what it earned before. */
export function useKeptProgress(session: Session, map: MapId | undefined, isKept: boolean): void {
  useEffect(() => {
    if (!isKept) return;
    let savedExperience = session.global("experience");
    let savedWave = 0;
    function save(): void {
      const [experience, wave] = [session.global("experience"), session.global("wave")];
      if (experience > savedExperience) addExperience(experience - savedExperience);
      if (map && wave > savedWave) recordWave(map, wave);
      savedExperience = Math.max(experience, savedExperience);
      savedWave = wave;
    }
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
    for (const { name, unlockedAtLevel } of FACTIONS) {
      if (unlockedAtLevel <= before || unlockedAtLevel > level) continue;
      callouts.say("news", `Level ${unlockedAtLevel}: new faction, ${name}`);
      playSound("bonus");
    }
  }, [level, callouts]);
}
