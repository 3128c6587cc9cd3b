/** How a run ends when it is won: the game's tally, or in Practice the phase's result. */
import type { VNode } from "preact";
import { Header, TICKS_PER_SECOND } from "../../../api/index.ts";
import { EndingActions, StandardEnding } from "../../../ui/run/ending.tsx";
import type { EndingProps } from "../../../ui/run/game-kit.ts";
import { formatScore, formatTicks } from "../../../ui/run/summary.ts";
import { Dialog } from "../../../ui/widgets/dialog.tsx";
import { Icon } from "../../../ui/widgets/icon.tsx";
import { Alone, PhaseEnd } from "../rules/protocol.ts";
import { pictureUrl } from "./pictures.ts";
import { type Place, placeIn } from "./place.ts";
import "./ending.css";

type Row = readonly [label: string, value: string, note?: string];

const MOST_BOSSES_SHOWN = 8;
const counted = (count: number, one: string, many = `${one}s`): string =>
  `${formatScore(count)} ${count === 1 ? one : many}`;

function Tally({ rows, total }: { rows: readonly Row[]; total?: Row }): VNode {
  return (
    <dl class="tally number">
      {[...rows, ...(total ? [total] : [])].map((row, index) => (
        <div key={row[0]} class={row === total ? "tally-total" : ""} style={{ "--turn": index }}>
          <dt>
            {row[0]} {row[2] && <small>{row[2]}</small>}
          </dt>
          <dd>{row[1]}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The lines add up to the score. Only a run that was restarted from a wave has points from before its tally. */
function scoreRows({ hud }: Place, header: Float64Array): Row[] {
  const rows: [string, number, string?][] = [
    ["Enemies", hud.pointsFromEnemies],
    ["Gathered", hud.pointsFromDrops],
    ["Grazes", hud.pointsFromGrazes, `× ${formatScore(header[Header.grazes])}`],
    ["Flawless phases", hud.pointsFromPhases, `${hud.phasesFlawless} of ${hud.phasesFought}`],
    ["Lives and bombs kept", hud.pointsFromLevels],
  ];
  const earlier = header[Header.score] - rows.reduce((sum, [, points]) => sum + points, 0);
  if (earlier > 0) rows.unshift(["Earlier waves", earlier]);
  return rows.map(([label, points, note]) => [label, formatScore(points), note]);
}

function Feats({ place: { hud } }: { place: Place }): VNode {
  const feats = [
    ["No life lost", hud.livesLost === 0, `${counted(hud.livesLost, "life", "lives")} lost`],
    ["No bomb", hud.bombsUsed === 0, `${counted(hud.bombsUsed, "bomb")} used`],
  ] as const;
  return (
    <>
      {feats.map(([feat, earned, otherwise]) => (
        <li key={feat} class={earned ? "earned" : ""}>
          {earned && <Icon name="star" />} {earned ? feat : otherwise}
        </li>
      ))}
    </>
  );
}

function Victory({ session, scenario, standing, isBest, actions, onLeave }: EndingProps): VNode {
  const place = placeIn(session, scenario);
  const { header } = session.frame;
  const { levels, epilogue } = place.outline;
  const bosses = levels.flatMap(({ waves }) => waves.flatMap(({ boss }) => boss ?? [])).slice(-MOST_BOSSES_SHOWN);
  const total: Row = [isBest ? "New best score" : "Score", formatScore(header[Header.score])];
  return (
    <Dialog
      sudden
      title="Victory"
      eyebrow={`${standing.title} · ${standing.difficulty}`}
      class="victory"
      onClose={onLeave}
    >
      <div class="victory-story">
        {epilogue && <p dir="auto">{epilogue}</p>}
        <div class="victory-bosses">
          {bosses.map((boss, index) => {
            const url = pictureUrl(boss.picture, scenario);
            return url && <img key={boss} src={url} alt={boss.title} title={boss.title} style={{ "--turn": index }} />;
          })}
        </div>
        <ul class="victory-feats">
          <li>{formatTicks(session.tick)}</li>
          <Feats place={place} />
        </ul>
      </div>
      <Tally rows={scoreRows(place, header)} total={total} />
      {actions}
    </Dialog>
  );
}

function verdictOf({ hud }: Place): string {
  if (hud.lastPhaseEnd === PhaseEnd.timedOut) return "Time ran out";
  if (hud.phasesFlawless > 0) return "Flawless";
  return hud.lastPhaseEnd === PhaseEnd.outlasted ? "Outlasted" : "Cleared";
}

function PhaseResult({ session, scenario, standing, onRestart, onLeave }: EndingProps): VNode {
  const place = placeIn(session, scenario);
  const { hud, wave } = place;
  const { header } = session.frame;
  const phase = wave?.boss?.phases.at(hud.phase);
  const next = wave?.boss?.phases.at(hud.phase + 1);
  const seconds = (ticks: number): string => (ticks / TICKS_PER_SECOND).toFixed(1);
  const rows: Row[] = [
    ["Time", `${seconds(hud.lastPhaseTicks)} of ${seconds(phase?.ticks ?? 0)} s`],
    ["Hits taken", formatScore(hud.hitsTaken)],
    ["Bombs used", formatScore(hud.bombsUsed)],
    ["Grazes", formatScore(header[Header.grazes])],
  ];
  return (
    <Dialog
      sudden
      title={verdictOf(place)}
      eyebrow={`${phase?.title} · ${standing.difficulty}`}
      class="phase-result"
      onClose={onLeave}
    >
      <Tally rows={rows} total={["Bonus", formatScore(hud.pointsFromPhases)]} />
      <EndingActions again="Again" id={undefined} {...{ onRestart, onLeave }}>
        {next && (
          <a class="button" href={location.hash.replace(/phase=\d+/, `phase=${hud.phase + 1}`)}>
            Next: {next.title}
          </a>
        )}
      </EndingActions>
    </Dialog>
  );
}

export function AbyssEnding(props: EndingProps): VNode {
  if (!props.won) return <StandardEnding {...props} />;
  const isOnePhase = props.session.global("alone") === Alone.phase;
  return isOnePhase ? <PhaseResult {...props} /> : <Victory {...props} />;
}
