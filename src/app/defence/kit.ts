import type { Scenario } from "../../engine/game.ts";
import { FACTIONS } from "../../games/defence/data/spells.ts";
import { type Family, FORMS } from "../../games/defence/data/towers.ts";
import { WINNING_WAVE } from "../../games/defence/data/waves.ts";
import { DefenceEvent } from "../../games/defence/messages.ts";
import { DEFENCE_ID, rulesOf } from "../../games/defence/scenario.ts";
import { readView } from "../../games/defence/view.ts";
import type { SoundName } from "../audio/sounds.ts";
import type { GameKit, Standing } from "../run/game-kit.ts";
import { formatScore } from "../run/summary.ts";
import type { Session } from "../stage/session.ts";
import { DefenceView } from "./play/view.tsx";

const FIRING_SOUNDS: Readonly<Record<Family["id"], SoundName>> = {
  bullet: "shot",
  missile: "missile",
  freeze: "enemyShot",
  sniper: "zap",
  tank: "missile",
  flame: "flame",
  volley: "shot",
};

const EVENT_SOUNDS: Readonly<Record<number, SoundName>> = {
  [DefenceEvent.popped]: "pop",
  [DefenceEvent.bossPopped]: "bigExplosion",
  [DefenceEvent.blast]: "explosion",
  [DefenceEvent.slowed]: "freeze",
  [DefenceEvent.baseHurt]: "hurt",
  [DefenceEvent.built]: "build",
  [DefenceEvent.upgraded]: "powerUp",
  [DefenceEvent.sold]: "sell",
  [DefenceEvent.cast]: "spell",
  [DefenceEvent.waveBegan]: "wave",
  [DefenceEvent.rammed]: "hit",
};

function standing(session: Session, scenario: Scenario): Standing {
  const { map, faction } = rulesOf(scenario);
  const { wave, pops, towers } = readView(session.frame);
  return {
    title: `Perimeter: ${map.name}`,
    difficulty: FACTIONS[faction].name,
    stage: `Wave ${Math.max(1, wave)}`,
    progress: wave,
    outcome: wave >= WINNING_WAVE ? "won" : undefined,
    details: [
      ["Popped", formatScore(pops)],
      ["Towers", formatScore(towers.length)],
    ],
  };
}

export const defenceKit: GameKit = {
  id: DEFENCE_ID,
  createWorker: () => new Worker(new URL("../../../workers/defence.ts", import.meta.url), { type: "module" }),
  steered: false,
  soundOf: (kind, value) => (kind === DefenceEvent.fired ? FIRING_SOUNDS[FORMS[value].family.id] : EVENT_SOUNDS[kind]),
  standing,
  View: DefenceView,
};
