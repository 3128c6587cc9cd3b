import type { VNode } from "preact";
import type { Scenario } from "../../../api/game.ts";
import { useDroppedFiles } from "../../../ui/files/dropped-files.ts";
import { OpenAgain } from "../../../ui/files/open-again.tsx";
import { openFiles } from "../../../ui/files/open-files.ts";
import { RunScene } from "../../../ui/run/run-scene.tsx";
import { newSeed } from "../../../ui/run/summary.ts";
import { settings } from "../../../ui/settings/settings.ts";
import type { SceneProps } from "../../../ui/widgets/router.ts";
import { DIFFICULTIES, withChoices } from "../rules/protocol.ts";
import { densityFor } from "./density.ts";
import { abyssKit } from "./kit.ts";
import { loadLevel } from "./levels.ts";

/**
 * `#/play/LEVEL`. `?level=0&wave=3` is Practice from that wave, and `&phase=1` of that phase alone. `?ship=` and
 * `?difficulty=` replace the latest choices, as `?density=1/4` does, and `?seed=` fixes the luck.
 */
export function PlayScene({ route: { path, query } }: SceneProps): VNode {
  useDroppedFiles(openFiles);
  const name = path || "campaign";
  const numberOf = (key: string): number | undefined =>
    /^\d{1,9}$/.test(query.get(key) ?? "") ? Number(query.get(key)) : undefined;
  const [level, wave, phase, seed] = ["level", "wave", "phase", "seed"].map(numberOf);
  const practice = (level ?? wave ?? phase) !== undefined;

  async function start(): Promise<Scenario> {
    const { lives, bombs, ...latest } = settings.peek();
    const difficulty = Math.min(numberOf("difficulty") ?? latest.difficulty, DIFFICULTIES.length - 1);
    const ship = numberOf("ship") ?? latest.ship;
    const part = phase === undefined ? { dialogue: 1 } : { phase, alone: 1 };
    const content = await loadLevel(name);
    const density = await densityFor(name, query.get("density"));
    return withChoices(content, { difficulty, ship, lives, bombs, density, level, wave, ...part }, seed ?? newSeed());
  }

  return (
    <RunScene
      kit={abyssKit}
      start={start}
      kind={practice ? "practice" : "kept"}
      exit={practice ? `#/practice${name === "file" ? "?of=file" : ""}` : "#/"}
      resumes={name !== "file"}
      own={name === "file" || name === "dropped"}
      remedies={name === "dropped" ? <OpenAgain /> : undefined}
    />
  );
}
