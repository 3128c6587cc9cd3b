import type { VNode } from "preact";
import type { Scenario } from "../../../api/game.ts";
import { useMusic } from "../../../ui/audio/audio.ts";
import { Page } from "../../../ui/widgets/page.tsx";
import type { SceneProps } from "../../../ui/widgets/router.ts";
import { useAsync } from "../../../ui/widgets/use-async.ts";
import { outlineOf } from "../rules/outline.ts";
import type { Outline, WaveOutline } from "../rules/protocol.ts";
import { DifficultyChoice, ShipChoice, shipCardsOf } from "./choices.tsx";
import { Key } from "./key-guide.tsx";
import { loadLevel, practisableLevels } from "./levels.ts";
import { pictureUrl } from "./pictures.ts";
import "./practice.css";

/** A campaign or a level, by its name in an address. */
interface Listed {
  readonly name: string;
  readonly scenario: Scenario;
  readonly outline: Outline;
}

async function listGames(names: readonly string[]): Promise<Listed[]> {
  const games = await Promise.allSettled(
    names.map(async (name) => {
      const scenario = await loadLevel(name);
      return { name, scenario, outline: outlineOf(scenario) };
    }),
  );
  // A dropped level's faults were shown when it was dropped.
  return games.flatMap((game) => (game.status === "fulfilled" ? [game.value] : []));
}

interface WaveProps {
  readonly wave: WaveOutline;
  readonly number: number;
  readonly address: string;
  readonly scenario: Scenario;
}

function Wave({ wave: { title, boss }, number, address, scenario }: WaveProps): VNode {
  const picture = boss && pictureUrl(boss.picture, scenario);
  return (
    <li class={boss && "boss"}>
      {picture && <img src={picture} alt="" />}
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

function Levels({ name, scenario, outline }: Listed): VNode {
  return (
    <>
      {outline.levels.map((level, i) => (
        <section key={level} class="panel" aria-label={level.title}>
          <h2>{level.title}</h2>
          <p class="muted">{level.subtitle}</p>
          <ol>
            {level.waves.map((wave, w) => (
              <Wave key={wave} {...{ wave, scenario }} number={w + 1} address={`#/play/${name}?level=${i}&wave=${w}`} />
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}

/** Lists the waves and phases of the levels with these names in an address. The first one's ships are offered. */
export function Practice({ names }: { names: () => Promise<readonly string[]> | readonly string[] }): VNode {
  const loaded = useAsync(async () => listGames(await names()), []);
  const games = loaded.state === "done" ? loaded.value : [];
  const first = games.at(0);
  return (
    <Page title="Practice">
      <section class="panel practice-choices">
        <p class="muted">
          Start at any wave, or try one phase again and again. Hold{" "}
          <span class="with-keys">
            <Key action="rewind" />
          </span>
          <span class="with-touch">the Rewind button</span> to go back up to ten seconds. Nothing is recorded.
        </p>
        <DifficultyChoice look="row" />
        {first && <ShipChoice look="row" ships={shipCardsOf(first.outline, first.scenario)} />}
      </section>
      <div class="practice-levels">
        {games.map((game) => (
          <Levels key={game.name} {...game} />
        ))}
      </div>
    </Page>
  );
}

/** `#/practice`, or `#/practice?of=file` for the level given to `hailstorm play`. */
export function PracticeScene({ route: { query } }: SceneProps): VNode {
  useMusic("menu");
  return <Practice names={query.get("of") === "file" ? () => ["file"] : practisableLevels} />;
}
