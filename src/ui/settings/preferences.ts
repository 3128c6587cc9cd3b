import { useLayoutEffect } from "preact/hooks";
import type { Preferences, Session } from "../../session/session.ts";
import { type Settings, settings } from "./settings.ts";

/**
 * All but "none" listen to the player's bindings. With "game" and "practice" the page resumes, after a countdown, and
 * "practice" has the rewind key as well.
 */
export type Controls = "none" | "steer" | "game" | "practice";

const REDUCED_FLASH = 0.15;

/** What a session needs of the settings: spread it into the options of `mount`. */
export function preferencesOf(from: Settings, controls: Controls = "steer"): Preferences & Pick<Settings, "renderer"> {
  const { bindings, padBindings, deadZone, renderer, colorBlind } = from;
  return {
    controls: controls !== "none" && {
      bindings,
      padBindings,
      deadZone,
      rewind: controls === "practice",
      autoFire: true,
      resumes: controls === "steer",
    },
    renderer,
    colorBlind,
    shake: from.reducedShake ? 0 : 1,
    flash: from.reducedFlashes ? REDUCED_FLASH : 1,
    shotOpacity: from.shotOpacity ?? 1,
    backdropOpacity: from.backdropOpacity ?? 1,
    soundVolume: from.effectsVolume,
    musicVolume: from.musicVolume,
  };
}

/** Keeps a running game in step with the settings. */
export function usePreferences(session: Session | undefined, controls: Controls = "steer"): void {
  const current = settings.value;
  useLayoutEffect(() => session?.configure(preferencesOf(current, controls)), [session, current, controls]);
}
