import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Scenario } from "../../engine/game.ts";
import type { Source } from "../../runtime/protocol.ts";
import { Loading, Problem } from "../widgets/problem.tsx";
import { useAsync } from "../widgets/use-async.ts";
import type { GameKit } from "./game-kit.ts";
import { runAtThisAddress } from "./keeper.ts";
import { type RunKind, RunScreen, type RunScreenProps, scenarioOf } from "./run-screen.tsx";
import { loadSavedRun } from "./saved-runs.ts";
import { newSeed, savedRunStore } from "./summary.ts";

export type Opening = Pick<RunScreenProps, "source" | "origin" | "savedAs">;

interface RunSceneProps {
  readonly kit: GameKit;
  /** Builds the scenario, for the first try and each later one. What it throws is shown, with a way on. */
  readonly start: () => Scenario | Promise<Scenario>;
  /** A saved run or a replay to open in place of the first try. */
  readonly opening?: Opening;
  /** Default "kept". */
  readonly kind?: RunKind;
  /** Where leaving goes. Default: the main menu. */
  readonly exit?: string;
  /** Whether reloading the page goes on with the run (the default), or starts another, as an author wants. */
  readonly resumes?: boolean;
}

export async function openSavedRun(id: string | undefined): Promise<Opening | undefined> {
  if (id === undefined) return undefined;
  const [summary, saved] = await Promise.all([savedRunStore.get(id), loadSavedRun(id)]);
  return summary && saved && { source: { saved }, origin: summary.origin, savedAs: id };
}

/** The same game as `source`, from its beginning and with other luck. */
export function afresh(source: Source): Scenario {
  const { checkpoint: _, ...scenario } = scenarioOf(source);
  return { ...scenario, seed: newSeed() };
}

interface AttemptProps extends Pick<RunScreenProps, "kit" | "kind" | "exit" | "onRestart" | "onRecover"> {
  readonly open: () => Promise<Opening>;
}

function Attempt({ open, ...rest }: AttemptProps): VNode {
  const opened = useAsync(open, []);
  if (opened.state === "pending") return <Loading />;
  if (opened.state === "done") return <RunScreen {...rest} {...opened.value} />;
  return <Problem title="This game cannot start" error={opened.error} onRetry={rest.onRecover} />;
}

/** Plays a game, from loading to its result, as many times as the player likes. */
export function RunScene({ kit, start, opening, kind = "kept", exit = "#/", resumes = true }: RunSceneProps): VNode {
  const [attempt, setAttempt] = useState({ number: 0, opening, resumes });

  async function open(): Promise<Opening> {
    const saved = attempt.resumes && kind === "kept" ? await openSavedRun(runAtThisAddress()) : undefined;
    return saved ?? attempt.opening ?? { source: { scenario: await start() }, origin: "played" };
  }

  const number = attempt.number + 1;
  return (
    <Attempt
      key={number}
      {...{ kit, kind, exit, open }}
      onRestart={() => setAttempt({ number, opening: undefined, resumes: false })}
      onRecover={() => setAttempt({ ...attempt, number, resumes })}
    />
  );
}
