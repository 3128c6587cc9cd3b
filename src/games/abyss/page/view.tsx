import type { VNode } from "preact";
import { useMusic } from "../../../ui/audio/audio.ts";
import type { TrackName } from "../../../ui/audio/tracks.ts";
import type { RunViewProps } from "../../../ui/run/game-kit.ts";
import { useFrame } from "../../../ui/run/use-frame.ts";
import { Icon } from "../../../ui/widgets/icon.tsx";
import { useTitle } from "../../../ui/widgets/use-title.ts";
import type { Music } from "../rules/protocol.ts";
import { Banners, BossBar } from "./banners.tsx";
import { KeyGuide } from "./key-guide.tsx";
import { type Place, placeIn } from "./place.ts";
import { Status } from "./status.tsx";
import { TouchButtons } from "./touch-buttons.tsx";
import "./view.css";

const LEVEL_TRACKS: Readonly<Record<Music, TrackName | undefined>> = {
  twilight: "level1",
  midnight: "level2",
  hadal: "level3",
  deluge: "deluge",
  none: undefined,
};

/** A level's last boss has a tune of its own, except in Deluge, which is all one piece. */
function trackAt({ hud, level, wave }: Place): TrackName | undefined {
  const track = level && LEVEL_TRACKS[level.music];
  return track && track !== "deluge" && hud.phase >= 0 && wave === level.waves.at(-1) ? "boss" : track;
}

/** The level's name, and its waves as beads on a line. */
function Descent({ place: { hud, outline, level, wave } }: { place: Place }): VNode {
  return (
    <div class="descent">
      <p class="eyebrow">{outline.levels.length > 1 ? `${outline.title} · Level ${hud.level + 1}` : ""}</p>
      <h1>{level?.title}</h1>
      <div class="descent-waves" aria-hidden="true">
        {level?.waves.slice(0, 60).map((each, i) => (
          <i key={each} class={`${each.boss ? "boss" : ""} ${i <= hud.wave ? "reached" : ""}`} />
        ))}
      </div>
      <p class="descent-wave">{wave?.boss?.title ?? wave?.title}</p>
    </div>
  );
}

export function AbyssView({ session, state, scenario, picture, kept, openMenu }: RunViewProps): VNode {
  useFrame(session);
  const place = placeIn(session, scenario);
  useMusic(state.loading || state.fault || state.outcome !== "unfinished" ? undefined : trackAt(place));
  useTitle(place.outline.title);
  const { width, height } = place.level?.field ?? { width: 3, height: 4 };
  const playing = state.mode === "play";
  const practice = playing && !kept;
  return (
    <div
      class={`abyss ${width > height ? "wide" : "tall"} ${place.level?.music}`}
      style={{ "--aspect": width / height }}
    >
      <aside class="abyss-guide">
        <Descent place={place} />
        {playing && <KeyGuide rewind={practice} />}
      </aside>
      <div class="abyss-slot">
        <div class="abyss-field">
          {picture}
          <BossBar place={place} />
          <Banners place={place} />
          {state.rewinding && (
            <p class="rewinding eyebrow">
              <Icon name="rewind" /> Rewinding
            </p>
          )}
        </div>
      </div>
      <aside class="abyss-status" aria-label="Status">
        {!state.loading && <Status header={session.frame.header} hud={place.hud} />}
        {playing && (
          <button type="button" class="button quiet" aria-label="Pause" onMouseDown={keepFocus} onClick={openMenu}>
            <Icon name="pause" />
          </button>
        )}
      </aside>
      {playing && <TouchButtons session={session} rewind={practice} />}
    </div>
  );
}

/** A focused button would take Space, which fires. */
function keepFocus(event: Event): void {
  event.preventDefault();
}
