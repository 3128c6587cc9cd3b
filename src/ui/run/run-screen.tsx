import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scenario } from "../../engine/game.ts";
import type { Source } from "../../runtime/protocol.ts";
import { describeRunning } from "../../session/messages.ts";
import { settings } from "../settings/settings.ts";
import { Loading } from "../widgets/problem.tsx";
import { navigate } from "../widgets/router.ts";
import { FaultDialog } from "./fault-dialog.tsx";
import type { GameKit } from "./game-kit.ts";
import { Keeper } from "./keeper.ts";
import { PauseMenu } from "./pause-menu.tsx";
import { ReplayBar } from "./replay-bar.tsx";
import { Result } from "./result.tsx";
import type { RunSummary } from "./summary.ts";
import { useSession } from "./use-session.tsx";
import "./run.css";

/** "kept" is saved and goes into History; "unkept" is neither; "practice" is unkept, and can be rewound. */
export type RunKind = "kept" | "unkept" | "practice";

export interface RunScreenProps {
  readonly kit: GameKit;
  readonly source: Source;
  readonly kind: RunKind;
  readonly origin: RunSummary["origin"];
  /** The id of the saved run in `source`. */
  readonly savedAs?: string;
  /** The address that leaving goes to. */
  readonly exit: string;
  /** Starts from the beginning. */
  readonly onRestart: () => void;
  /** After a fault: starts from the last save, if there is one. */
  readonly onRecover: () => void;
}

export function scenarioOf(source: Source): Scenario {
  if ("scenario" in source) return source.scenario;
  return "replay" in source ? source.replay.scenario : source.saved.header.scenario;
}

/** One run on the screen, played or watched, with everything that can open over it. */
export function RunScreen({ kit, source, kind, origin, savedAs, exit, onRestart, onRecover }: RunScreenProps): VNode {
  const keeper = useRef<Keeper | undefined>(undefined);
  const [watching, setWatching] = useState("replay" in source);
  const [menuIsOpen, setMenuIsOpen] = useState(savedAs !== undefined);
  const steering = kit.steered && !watching;
  const { session, state, picture } = useSession(kit, source, {
    controls: steering ? (kind === "practice" ? "rewind" : "steer") : "none",
    paused: savedAs !== undefined,
    beforeDispose: () => keeper.current?.stop(),
  });
  const kept = kind === "kept" && !watching;
  const { gameSpeed } = settings.value;

  useLayoutEffect(() => {
    if (!kept || state.loading || !session.header) return;
    keeper.current = new Keeper(kit, session, session.header, origin, savedAs);
  }, [kept, state.loading]);
  useLayoutEffect(() => {
    if (state.paused) keeper.current?.save();
  }, [state.paused]);
  // The menu closes without waiting for the worker, so that the very next key reaches the game.
  useLayoutEffect(() => {
    if (steering) setMenuIsOpen(state.paused);
  }, [state]);
  useLayoutEffect(() => {
    if (!watching) session.setSpeed(kit.steered ? gameSpeed : 1);
  }, [watching, gameSpeed]);

  function openMenu(): void {
    session.pause();
    setMenuIsOpen(true);
  }

  function takeOver(): void {
    openMenu();
    session.setMode("play");
    setWatching(false);
  }

  async function restart(): Promise<void> {
    await keeper.current?.record();
    onRestart();
  }

  const note = describeRunning(state);
  const leave = (): void => navigate(exit);
  const scenario = session.header?.scenario ?? scenarioOf(source);
  const shared = { kit, session, scenario, onLeave: leave, onRestart: restart };

  function overlay(): VNode | undefined {
    if (state.fault) return <FaultDialog fault={state.fault} onRetry={onRecover} />;
    if (state.loading) return <Loading label={savedAs ? "Finding your place" : "Loading"} progress={state.progress} />;
    if (watching || state.rewinding) return undefined;
    if (state.ended && state.outcome !== "unfinished") {
      return <Result {...shared} keeper={keeper} canRewind={kind === "practice"} />;
    }
    if (!menuIsOpen && !state.graphicsLost) return undefined;
    return <PauseMenu {...shared} kept={kept} graphicsLost={state.graphicsLost} onClose={() => setMenuIsOpen(false)} />;
  }

  return (
    <main class="run">
      <div class="run-view">
        <kit.View
          session={session}
          state={state}
          scenario={scenario}
          picture={picture}
          kept={kept}
          openMenu={openMenu}
        />
        {note && <p class="run-note">{note}</p>}
      </div>
      {watching && !state.loading && (
        <ReplayBar session={session} state={state} onTakeOver={takeOver} onLeave={leave} />
      )}
      {overlay()}
    </main>
  );
}
