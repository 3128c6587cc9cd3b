import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Scenario } from "../../engine/game.ts";
import { decodeReplay } from "../../runtime/replay/codec.ts";
import type { Session } from "../../session/session.ts";
import { useServedChanges } from "../files/served.ts";
import { Loading, Problem } from "../widgets/problem.tsx";
import { navigate } from "../widgets/router.ts";
import { useAsync } from "../widgets/use-async.ts";
import { EndingActions, ResultDialog } from "./ending.tsx";
import type { GameKit } from "./game-kit.ts";
import type { Saving } from "./keeper.ts";
import { findBookmarked, type Opening, openSavedRun, type StoredRun, scenarioOf, setBookmark } from "./opening.ts";
import { bestScoreFor, replayFileOf } from "./records.ts";
import { RunScreen } from "./run-screen.tsx";
import { fingerprintOf, newSeed } from "./summary.ts";

/** "kept" is saved and goes into History; "unkept" only outlives a reload; "practice" can be rewound, and does neither. */
export type RunKind = "kept" | "unkept" | "practice";

interface RunSceneProps {
  readonly kit: GameKit;
  /**
   * Builds the scenario, for the first try and each later one. What it throws is shown, with a way on. Without it,
   * later tries repeat the run that the scene opened on.
   */
  readonly start?: () => Scenario | Promise<Scenario>;
  /** A saved run or a replay to open in place of the first try. */
  readonly opening?: Opening;
  /** Default "kept". */
  readonly kind?: RunKind;
  /** Where leaving goes. Default: the game's menu. */
  readonly exit?: string;
  /**
   * Whether reloading the page goes on with the run (the default). False is for the file given to `hailstorm play`:
   * a reload starts another run, and so does saving the file, from the same wave.
   */
  readonly resumes?: boolean;
  /** Whether `start` gives the player's own files, whose scores are kept apart. */
  readonly own?: boolean;
  /** Buttons to show with a mistake in those files, such as one that opens them again. */
  readonly remedies?: VNode;
}

type Shown = { readonly opening: Opening } | { readonly ended: StoredRun; readonly isBest: boolean } | "leaving";

/** A run that came from storage, and so can be played again whatever has become of its files. */
interface Original {
  readonly own: string | undefined;
  scenario(): Promise<Scenario>;
}

function Attempt({
  open,
  show,
}: {
  open: () => Promise<Shown>;
  show: (shown: Shown | { error: unknown }) => VNode;
}): VNode {
  const opened = useAsync(open, []);
  if (opened.state === "pending") return <Loading />;
  return show(opened.state === "done" ? opened.value : opened);
}

/** Plays a game, from loading to its result, as many times as the player likes. */
export function RunScene(props: RunSceneProps): VNode {
  const { kit, start, kind = "kept", exit = kit.menu ?? "#/", resumes = true, remedies } = props;
  const [attempt, setAttempt] = useState({ number: 0, opening: props.opening });
  const original = useRef<Original | undefined>(undefined);
  const running = useRef<Session | undefined>(undefined);
  /** Where the run stood when its files were last saved. */
  const place = useRef<Scenario["options"]>(undefined);
  const [mistake, setMistake] = useState<string>();
  const savings = { kept: resumes ? "always" : "on request", unkept: "for reloads", practice: undefined } as const;
  const saving: Saving | undefined = savings[kind];

  function reopen(opening: Opening): Shown {
    original.current = { own: opening.own, scenario: async () => scenarioOf(opening.source) };
    return { opening };
  }

  async function begin(): Promise<Opening> {
    const from = original.current;
    if (from) {
      const { checkpoint: _, rules: __, ...rest } = await from.scenario();
      // Its choices stay. The address may fix the seed, and has the latest of the game's own files.
      const { seed = newSeed(), files = rest.files } = (from.own ? undefined : await start?.()) ?? {};
      const afresh = { ...rest, seed, files };
      const scenario = kit.again?.(afresh) ?? afresh;
      return { source: { scenario }, origin: "played", own: from.own };
    }
    if (!start) throw new Error("The run has ended, was taken up in another tab, or cannot be read.");
    const fresh = await start();
    const scenario = place.current ? { ...fresh, options: { ...fresh.options, ...place.current } } : fresh;
    const own = props.own ? fingerprintOf(scenario) : undefined;
    return { source: { scenario }, origin: "played", own };
  }

  async function open(): Promise<Shown> {
    const found = resumes ? await findBookmarked() : undefined;
    if (found?.state === "ended") {
      const { id, summary } = found;
      original.current = { own: summary.own, scenario: async () => decodeReplay(await replayFileOf(id)).scenario };
      const counts = summary.origin === "played" && summary.outcome !== "unfinished" && summary.score > 0;
      return { ended: found, isBest: counts && summary.score >= (await bestScoreFor(summary)) };
    }
    const opening = found ? found.state === "saved" && (await openSavedRun(found.id)) : attempt.opening;
    if (opening) return reopen(opening);
    if (!found) return { opening: await begin() };
    navigate(exit, { replace: true });
    return "leaving";
  }

  const number = attempt.number + 1;
  function onRecover(): void {
    setMistake(undefined);
    setAttempt({ ...attempt, number });
  }
  useServedChanges(!resumes, (problem) => {
    const session = running.current;
    if (session?.tick) place.current = kit.optionsHere?.(session);
    if (session && problem !== undefined) setMistake(problem);
    else onRecover();
  });
  const onLeave = (): void => navigate(exit);
  function onRestart(): void {
    setBookmark(undefined);
    place.current = undefined;
    setAttempt({ number, opening: undefined });
  }

  function show(shown: Shown | { error: unknown }): VNode {
    if (shown === "leaving") return <Loading />;
    if ("opening" in shown)
      return <RunScreen {...{ kit, saving, exit, onRestart, onRecover, remedies, running, mistake }} {...shown} />;
    if ("error" in shown) {
      return <Problem title="This game cannot start" error={shown.error} onRetry={onRecover} remedies={remedies} />;
    }
    const { id, summary } = shown.ended;
    return (
      <main class="page">
        <ResultDialog run={summary} isBest={shown.isBest} onLeave={onLeave}>
          <EndingActions again={summary.outcome === "lost" ? "Retry" : "Play again"} {...{ id, onRestart, onLeave }} />
        </ResultDialog>
      </main>
    );
  }

  return <Attempt key={number} open={open} show={show} />;
}
