import type { Scenario } from "../../../api/game.ts";
import type { Session } from "../../../api/index.ts";
import { Header } from "../../../api/index.ts";
import type { SoundName } from "../../../ui/audio/sounds.ts";
import type { GameKit, Standing } from "../../../ui/run/game-kit.ts";
import { formatScore } from "../../../ui/run/summary.ts";
import { settings } from "../../../ui/settings/settings.ts";
import { ABYSS_ID, AbyssEvent, DIFFICULTIES } from "../rules/protocol.ts";
import { densityName } from "./density.ts";
import { AbyssEnding } from "./ending.tsx";
import { placeIn } from "./place.ts";
import { stockArtFor } from "./stock-art.ts";
import { AbyssView } from "./view.tsx";

const EVENT_SOUNDS: Readonly<Record<number, SoundName>> = {
  [AbyssEvent.playerShot]: "shot",
  [AbyssEvent.enemyHit]: "hit",
  [AbyssEvent.enemyDown]: "explosion",
  [AbyssEvent.graze]: "graze",
  [AbyssEvent.playerHit]: "hurt",
  [AbyssEvent.playerDown]: "death",
  [AbyssEvent.bomb]: "bomb",
  [AbyssEvent.pickup]: "pickup",
  [AbyssEvent.powerUp]: "powerUp",
  [AbyssEvent.extend]: "heal",
  [AbyssEvent.bossWarning]: "warning",
  [AbyssEvent.phaseStart]: "spell",
  [AbyssEvent.phaseEnd]: "bonus",
  [AbyssEvent.countdown]: "countdown",
  [AbyssEvent.bossDown]: "bigExplosion",
  [AbyssEvent.levelStart]: "wave",
  [AbyssEvent.levelClear]: "bonus",
};

const USUAL_STOCK = 3;

function marksOf({ options: { lives = USUAL_STOCK, bombs = USUAL_STOCK, density = 1 } = {} }: Scenario): string[] {
  return [
    ...(density >= 1 ? [] : [`${densityName(density)} density`]),
    ...(lives === USUAL_STOCK ? [] : [lives === 1 ? "1 life" : `${lives} lives`]),
    ...(bombs === USUAL_STOCK ? [] : [bombs === 1 ? "1 bomb" : `${bombs} bombs`]),
  ];
}

/** A stored run's level, difficulty and ship, with the lives and bombs that are in Settings now. */
function again(scenario: Scenario): Scenario {
  const { lives, bombs } = settings.peek();
  return { ...scenario, options: { ...scenario.options, lives, bombs } };
}

/** This wave, and this phase of its boss. A dialogue that has been read is not said again. */
function optionsHere(session: Session): Scenario["options"] {
  const { hud, wave } = placeIn(session, session.header?.scenario ?? {});
  const hasSpoken = hud.line < 0 && wave !== undefined && wave.dialogue.length > 0;
  return {
    level: hud.level,
    wave: hud.wave,
    ...(hud.phase >= 0 && { phase: hud.phase }),
    ...(hasSpoken && { dialogue: 0 }),
  };
}

function standing(session: Session, scenario: Scenario): Standing {
  const { hud, outline, level } = placeIn(session, scenario);
  const { header } = session.frame;
  const levelNumber = Math.min(hud.level + 1, outline.levels.length);
  const waveNumber = Math.min(hud.wave + 1, level?.waves.length ?? 1);
  return {
    title: outline.title,
    difficulty: DIFFICULTIES.at(hud.difficulty)?.name ?? "",
    stage: outline.levels.length > 1 ? `Level ${levelNumber}, wave ${waveNumber}` : `Wave ${waveNumber}`,
    progress: 1000 * levelNumber + waveNumber,
    marks: marksOf(scenario),
    details: [
      ["Grazes", formatScore(header[Header.grazes])],
      ["Most bullets at once", formatScore(header[Header.peakBullets])],
    ],
  };
}

export const abyssKit: GameKit = {
  id: ABYSS_ID,
  createWorker: () => new Worker(new URL("./abyss-worker.ts", import.meta.url), { type: "module" }),
  art: stockArtFor,
  steered: true,
  soundOf: (kind, value) => (kind === AbyssEvent.phaseEnd && value === 0 ? "explosion" : EVENT_SOUNDS[kind]),
  standing,
  again,
  optionsHere,
  Ending: AbyssEnding,
  View: AbyssView,
};
