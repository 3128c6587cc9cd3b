import { Header } from "../../../engine/frame.ts";
import type { Scenario } from "../../../engine/game.ts";
import type { Session } from "../../../session/session.ts";
import type { SoundName } from "../../../ui/audio/sounds.ts";
import type { GameKit, Standing } from "../../../ui/run/game-kit.ts";
import { formatScore } from "../../../ui/run/summary.ts";
import { DANMAKU_ID, DanmakuEvent, DIFFICULTIES } from "../rules/protocol.ts";
import { abyssArt } from "./art/art.ts";
import { placeIn } from "./place.ts";
import { ShooterView } from "./view.tsx";

const EVENT_SOUNDS: Readonly<Record<number, SoundName>> = {
  [DanmakuEvent.playerShot]: "shot",
  [DanmakuEvent.enemyHit]: "hit",
  [DanmakuEvent.enemyDown]: "explosion",
  [DanmakuEvent.graze]: "graze",
  [DanmakuEvent.playerHit]: "hurt",
  [DanmakuEvent.playerDown]: "death",
  [DanmakuEvent.bomb]: "bomb",
  [DanmakuEvent.pickup]: "pickup",
  [DanmakuEvent.powerUp]: "powerUp",
  [DanmakuEvent.extend]: "heal",
  [DanmakuEvent.bossWarning]: "warning",
  [DanmakuEvent.phaseStart]: "spell",
  [DanmakuEvent.phaseEnd]: "bonus",
  [DanmakuEvent.countdown]: "countdown",
  [DanmakuEvent.bossDown]: "bigExplosion",
  [DanmakuEvent.levelStart]: "wave",
  [DanmakuEvent.levelClear]: "bonus",
};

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
    details: [
      ["Grazes", formatScore(header[Header.grazes])],
      ["Most bullets at once", formatScore(header[Header.peakBullets])],
    ],
  };
}

export const danmakuKit: GameKit = {
  id: DANMAKU_ID,
  createWorker: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  art: abyssArt,
  steered: true,
  soundOf: (kind, value) => (kind === DanmakuEvent.phaseEnd && value === 0 ? "explosion" : EVENT_SOUNDS[kind]),
  standing,
  View: ShooterView,
};
