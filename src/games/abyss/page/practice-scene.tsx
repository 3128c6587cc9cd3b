import type { VNode } from "preact";
import { useMusic } from "../../../ui/audio/audio.ts";
import { keyLabel } from "../../../ui/settings/key-label.ts";
import { settings } from "../../../ui/settings/settings.ts";
import { Page } from "../../../ui/widgets/page.tsx";
import { useAsync } from "../../../ui/widgets/use-async.ts";
import { outlineOf } from "../rules/outline.ts";
import type { LevelOutline, WaveOutline } from "../rules/protocol.ts";
import { RunChoices } from "./choices.tsx";
import { loadLevel } from "./levels.ts";
import { openedFiles } from "./opened-files.ts";
import "./practice.css";

interface Listed {
  readonly level: LevelOutline;
  /** The address of its first wave, less the wave. */
  readonly address: string;
}

async function listLevels(): Promise<Listed[]> {
  const names = ["campaign", "deluge", ...(openedFiles.peek().size > 0 ? ["dropped"] : [])];
  const lists = await Promise.allSettled(
    names.map(async (name) =>
      outlineOf(await loadLevel(name)).levels.map((level, i) => ({ level, address: `#/play/${name}?level=${i}` })),
    ),
  );
  // A dropped level's faults were shown when it was dropped.
  return lists.flatMap((list) => (list.status === "fulfilled" ? list.value : []));
}

function Wave({
  wave: { title, boss },
  number,
  address,
}: {
  wave: WaveOutline;
  number: number;
  address: string;
}): VNode {
  return (
    <li class={boss && "boss"}>
      <a href={address}>
        <span class="number">{number}</span> {boss?.title || title || `Wave ${number}`}
      </a>
      {boss?.phases.map((phase, i) => (
        <a key={phase} class="phase" href={`${address}&phase=${i}`}>
          {phase.title}
        </a>
      ))}
    </li>
  );
}

export function PracticeScene(): VNode {
  useMusic("menu");
  const levels = useAsync(listLevels, []);
  return (
    <Page title="Practice">
      <section class="panel practice-choices">
        <p class="muted">
          Start at any wave or phase. Hold <kbd>{keyLabel(settings.value.bindings.rewind.at(0) ?? "–")}</kbd> to rewind
          up to ten seconds. Nothing is recorded.
        </p>
        <RunChoices look="row" />
      </section>
      <div class="practice-levels">
        {levels.state === "done" &&
          levels.value.map(({ level, address }) => (
            <section key={address} class="panel" aria-label={level.title}>
              <h2>{level.title}</h2>
              <p class="muted">{level.subtitle}</p>
              <ol>
                {level.waves.map((wave, i) => (
                  <Wave key={wave} wave={wave} number={i + 1} address={`${address}&wave=${i}`} />
                ))}
              </ol>
            </section>
          ))}
      </div>
    </Page>
  );
}
