import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../../../../api/index.ts";
import { playSound } from "../../../../ui/audio/audio.ts";
import { levelAt } from "../../rules/data/experience.ts";
import { FACTIONS } from "../../rules/data/spells.ts";
import type { MapId } from "../../rules/shipped.ts";
import { payExperience, recordWave } from "../progress.ts";
import type { Callouts } from "./callouts.tsx";

const SAVE_EVERY_MS = 1000;

/** Saves what a run on one of the game's own maps earns. */
export function useKeptProgress(session: Session, map: MapId | undefined, isKept: boolean): void {
  useEffect(() => {
    if (!isKept || !map) return;
    const atFirst = session.global("experience");
    const saved = { experience: -1, wave: 0 };
    const save = (): void => {
      const [experience, wave] = [session.global("experience"), session.global("wave")];
      // Every run has a seed of its own, and keeps it when it is continued.
      if (experience > saved.experience) void payExperience(session.header?.scenario.seed ?? 0, experience, atFirst);
      if (wave > saved.wave) recordWave(map, wave);
      Object.assign(saved, { experience, wave });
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
    for (const { name, unlockedAtLevel } of FACTIONS) {
      if (unlockedAtLevel <= before || unlockedAtLevel > level) continue;
      callouts.say("news", `Level ${unlockedAtLevel}: new faction, ${name}`);
      playSound("bonus");
    }
  }, [level, callouts]);
}
