import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { shipCardsOf } from "../../games/abyss/page/choices.tsx";
import { loadOf } from "../../games/abyss/page/density.ts";
import { NewGameDialog } from "../../games/abyss/page/new-game.tsx";
import { pictureUrl } from "../../games/abyss/page/pictures.ts";
import { contentOf } from "../../games/abyss/rules/level/read.ts";
import { STOCK_IMAGES } from "../../games/abyss/rules/sprites.ts";
import { listSavedRuns, savedRunStore } from "../../ui/run/summary.ts";
import { useNavigation } from "../../ui/widgets/navigation.ts";
import { cssColor } from "../../ui/widgets/pen-shapes.tsx";
import { Loading, Problem } from "../../ui/widgets/problem.tsx";
import { navigate } from "../../ui/widgets/router.ts";
import { useAsync } from "../../ui/widgets/use-async.ts";
import { type OwnGame, ownGame } from "./own-game.ts";
import "./title.css";

const PAGES = { practice: "Practice", history: "History", settings: "Settings" };
/** How much slower than in the game the scenery drifts. */
const CALM = 3;

/** The first level's own backdrop, if it has one, as tall as it is in the game. */
function Scenery({ scenario }: OwnGame): VNode | null {
  const { levels, images } = useMemo(() => contentOf(scenario), [scenario]);
  const [{ backdrop, field }] = levels;
  if (typeof backdrop === "string") return null;
  const background = `linear-gradient(${cssColor(backdrop.top)}, ${cssColor(backdrop.bottom)})`;
  return (
    <div class="title-scenery" style={{ background }}>
      {backdrop.tiles.map(({ image, width, height, scrollY, alpha }) => (
        <i
          key={image}
          style={{
            "--across": `${(100 * width) / field.height}cqh`,
            "--down": `${(100 * height) / field.height}cqh`,
            backgroundImage: `url("${pictureUrl(images[image - STOCK_IMAGES], scenario)}")`,
            opacity: alpha,
            animationDuration: scrollY === 0 ? "0s" : `${(CALM * height) / Math.abs(60 * scrollY)}s`,
            animationDirection: scrollY < 0 ? "reverse" : "normal",
          }}
        />
      ))}
    </div>
  );
}

function Title(game: OwnGame): VNode {
  const { scenario, outline } = game;
  const screen = useRef<HTMLElement>(null);
  const [choosing, setChoosing] = useState(false);
  const saved = useAsync(listSavedRuns, [savedRunStore.revision]);
  useNavigation(screen);
  const latest = saved.state === "done" ? saved.value.at(0)?.[1] : undefined;
  // The first boss, which gives away no later one.
  const star = outline.levels.flatMap(({ waves }) => waves).find(({ boss }) => boss)?.boss ?? outline.ships[0];
  return (
    <main ref={screen} class="title">
      <Scenery {...game} />
      <div class="title-content">
        <img src={pictureUrl(star.picture, scenario)} alt="" />
        <header>
          <h1 dir="auto">{outline.title}</h1>
          <p dir="auto">{outline.subtitle}</p>
        </header>
        <nav aria-label="Main menu">
          <button type="button" class="button primary" data-autofocus onClick={() => setChoosing(true)}>
            New game
          </button>
          <button
            type="button"
            class="button"
            title={latest?.stage}
            disabled={!latest}
            onClick={() => navigate("#/continue")}
          >
            Continue
          </button>
          {Object.entries(PAGES).map(([route, label]) => (
            <a key={route} class="button quiet" href={`#/${route}`}>
              {label}
            </a>
          ))}
        </nav>
      </div>
      {choosing && (
        <NewGameDialog
          level="campaign"
          title={outline.title}
          eyebrow="New game"
          ships={shipCardsOf(outline, scenario)}
          load={loadOf(outline)}
          onClose={() => setChoosing(false)}
        />
      )}
    </main>
  );
}

export function TitleScene(): VNode {
  const game = useAsync(() => ownGame, []);
  if (game.state === "pending") return <Loading />;
  if (game.state === "done") return <Title {...game.value} />;
  return <Problem title="This game cannot start" error={game.error} onRetry={() => location.reload()} />;
}
