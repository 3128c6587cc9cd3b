import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../../../api/index.ts";
import { useMusic } from "../../../ui/audio/audio.ts";
import type { TrackName } from "../../../ui/audio/tracks.ts";
import type { Music, Tune } from "../rules/protocol.ts";
import type { Place } from "./place.ts";

const LEVEL_TRACKS: Readonly<Record<Music, TrackName | undefined>> = {
  twilight: "level1",
  midnight: "level2",
  hadal: "level3",
  deluge: "deluge",
  none: undefined,
};

type OwnTune = Exclude<Tune, Music>;

/**
 * A phase's music plays on through the boss's later phases. Without any, a level's last boss has the stock boss's
 * tune if the level has a stock one, except for Deluge's, which is all one piece.
 */
export function tuneAt({ hud, level, wave }: Place): TrackName | OwnTune | undefined {
  const ofPhase = wave?.boss?.phases.slice(0, hud.phase + 1).findLast(({ music }) => music)?.music;
  const tune = ofPhase ?? level?.music;
  if (typeof tune !== "string") return tune;
  const track = LEVEL_TRACKS[tune];
  const atLastBoss = !ofPhase && hud.phase >= 0 && wave === level?.waves.at(-1);
  return track && track !== "deluge" && atLastBoss ? "boss" : track;
}

export function useTune(session: Session, tune: ReturnType<typeof tuneAt>): void {
  const own = typeof tune === "object" ? tune : undefined;
  useMusic(typeof tune === "string" ? tune : undefined);
  useLayoutEffect(() => session.setMusic(own), [session, own?.file, own?.loopFrom]);
}
