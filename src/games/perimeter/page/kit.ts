import type { Scenario } from "../../../api/game.ts";
import type { Session } from "../../../api/index.ts";
import type { SoundName } from "../../../ui/audio/sounds.ts";
import type { GameKit, Standing } from "../../../ui/run/game-kit.ts";
import { formatScore } from "../../../ui/run/summary.ts";
import { FACTIONS } from "../rules/data/spells.ts";
import { type Family, FORMS } from "../rules/data/towers.ts";
import { PerimeterEvent } from "../rules/messages.ts";
import { PERIMETER_ID, rulesOf } from "../rules/scenario.ts";
import { readView } from "../rules/view.ts";
import { hasWon, MOST_STARS } from "../rules/winning.ts";
import { MENU_ADDRESS } from "./address.ts";
import { picturesFor } from "./art/art.ts";
import { PerimeterEnding } from "./play/victory.tsx";
import { PerimeterView } from "./play/view.tsx";
import { atPlayersLevel } from "./progress.ts";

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
  [PerimeterEvent.popped]: "pop",
  [PerimeterEvent.bossPopped]: "bigExplosion",
  [PerimeterEvent.blast]: "explosion",
  [PerimeterEvent.slowed]: "freeze",
  [PerimeterEvent.baseHurt]: "hurt",
  [PerimeterEvent.built]: "build",
  [PerimeterEvent.upgraded]: "powerUp",
  [PerimeterEvent.sold]: "sell",
  [PerimeterEvent.cast]: "spell",
  [PerimeterEvent.waveBegan]: "wave",
  [PerimeterEvent.rammed]: "hit",
};

function standing(session: Session, scenario: Scenario): Standing {
  const rules = rulesOf(scenario);
  const { map, faction } = rules;
  const { wave, stars, pops, towers } = readView(session.frame);
  return {
    title: `Perimeter: ${map.name}`,
    difficulty: FACTIONS[faction].name,
    stage: `Wave ${Math.max(1, wave)}`,
    progress: wave,
    outcome: hasWon(rules, { wave, stars }) ? "won" : undefined,
    details: [
      ...(stars > 0 ? [["Rating", `${stars} of ${MOST_STARS} stars`] as const] : []),
      ["Popped", formatScore(pops)],
      ["Towers", formatScore(towers.length)],
    ],
  };
}

export const perimeterKit: GameKit = {
  id: PERIMETER_ID,
  createWorker: () => new Worker(new URL("./perimeter-worker.ts", import.meta.url), { type: "module" }),
  art: (scenario) => ({ images: picturesFor(rulesOf(scenario).map) }),
  menu: MENU_ADDRESS,
  steered: false,
  soundOf: (kind, value) =>
    kind === PerimeterEvent.fired ? FIRING_SOUNDS[FORMS[value].family.id] : EVENT_SOUNDS[kind],
  standing,
  again: atPlayersLevel,
  Ending: PerimeterEnding,
  View: PerimeterView,
};
