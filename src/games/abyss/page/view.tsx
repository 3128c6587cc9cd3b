import type { VNode } from "preact";
import type { Scenario } from "../../../api/game.ts";
import type { RunViewProps } from "../../../ui/run/game-kit.ts";
import { useFrame } from "../../../ui/run/use-frame.ts";
import { Icon } from "../../../ui/widgets/icon.tsx";
import { useTitle } from "../../../ui/widgets/use-title.ts";
import { Banners, BossBar } from "./banners.tsx";
import { Dialogue } from "./dialogue.tsx";
import { KeyGuide } from "./key-guide.tsx";
import { Lesson } from "./lesson.tsx";
import { tuneAt, useTune } from "./music.ts";
import { pictureUrl } from "./pictures.ts";
import { type Place, placeIn } from "./place.ts";
import { Status } from "./status.tsx";
import { useTheme } from "./theme.ts";
import { TouchButtons } from "./touch-buttons.tsx";
import "./view.css";

const MOST_BEADS = 60;

/** The level's name, and its waves as beads on a line. */
function Descent({ place: { hud, outline, level, wave } }: { place: Place }): VNode {
  return (
    <div class="descent">
      <p class="eyebrow">{outline.levels.length > 1 ? `${outline.title} · Level ${hud.level + 1}` : ""}</p>
      <h1 dir="auto">{level?.title}</h1>
      <div class="descent-waves" aria-hidden="true">
        {level?.waves.slice(0, MOST_BEADS).map((each, i) => (
          <i key={each} class={`${each.boss ? "boss" : ""} ${i <= hud.wave ? "reached" : ""}`} />
        ))}
      </div>
      <p class="descent-wave">{wave?.boss?.title ?? wave?.title}</p>
    </div>
  );
}

/** The next boss waits beside the field as a shadow, and lights up when its wave comes. */
function Lurker({ place: { hud, level, wave }, scenario }: { place: Place; scenario: Scenario }): VNode | null {
  const boss = level?.waves.find((each, i) => each.boss && i >= hud.wave)?.boss;
  const url = boss && pictureUrl(boss.picture, scenario);
  return url ? <img key={boss} class={`lurker ${boss === wave?.boss ? "here" : ""}`} src={url} alt="" /> : null;
}

export function AbyssView({
  session,
  state,
  scenario,
  picture,
  kept,
  practice,
  bestScore,
  openMenu,
}: RunViewProps): VNode {
  useFrame(session);
  const place = placeIn(session, scenario);
  const { hud, outline, level, wave } = place;
  const running = !state.loading && !state.fault && state.outcome === "unfinished";
  useTune(session, running ? tuneAt(place) : undefined);
  useTheme(outline);
  useTitle(outline.title);
  const { width, height } = level?.field ?? { width: 3, height: 4 };
  const playing = state.mode === "play";
  const line = running ? wave?.dialogue[hud.line] : undefined;
  return (
    <div
      class={`abyss ${width > height ? "wide" : "tall"} ${(!outline.theme && level?.water) || ""}`}
      style={{ "--aspect": width / height }}
    >
      <aside class="abyss-guide">
        <Descent place={place} />
        <Lurker place={place} scenario={scenario} />
        {playing && <KeyGuide rewind={practice} />}
      </aside>
      <div class="abyss-slot">
        <div class="abyss-field">
          {picture}
          <BossBar place={place} />
          <Banners place={place} />
          {line && <Dialogue {...{ session, scenario, line, playing }} />}
          {running && playing && kept && !line && <Lesson session={session} tick={session.tick} />}
          {state.rewinding && (
            <p class="rewinding eyebrow">
              <Icon name="rewind" /> Rewinding
            </p>
          )}
        </div>
      </div>
      <aside class="abyss-status" aria-label="Status">
        {!state.loading && <Status header={session.frame.header} place={place} bestScore={bestScore} competes={kept} />}
      </aside>
      {playing && (
        <button
          type="button"
          class="button quiet abyss-pause"
          aria-label="Pause"
          onMouseDown={keepFocus}
          onClick={openMenu}
        >
          <Icon name="pause" />
        </button>
      )}
      {playing && <TouchButtons session={session} rewind={practice} />}
    </div>
  );
}

/** A focused button would take Space, which fires. */
function keepFocus(event: Event): void {
  event.preventDefault();
}
