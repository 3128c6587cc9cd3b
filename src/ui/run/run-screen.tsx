import { useSignal } from "@preact/signals";
import type { RefObject, VNode } from "preact";
import { useImperativeHandle, useLayoutEffect, useState } from "preact/hooks";
import { plainFault } from "../../runtime/faults.ts";
import { describeRunning } from "../../session/messages.ts";
import type { Session } from "../../session/session.ts";
import { settings } from "../settings/settings.ts";
import { Loading } from "../widgets/problem.tsx";
import { navigate } from "../widgets/router.ts";
import { useAsync } from "../widgets/use-async.ts";
import { FaultDialog } from "./fault-dialog.tsx";
import type { GameKit } from "./game-kit.ts";
import { Keeper, type Saving, summarise } from "./keeper.ts";
import { type Opening, scenarioOf } from "./opening.ts";
import { PauseMenu } from "./pause-menu.tsx";
import { Countdown, useAway } from "./pausing.tsx";
import { bestScoreFor } from "./records.ts";
import { ReplayBar } from "./replay-bar.tsx";
import { Result } from "./result.tsx";
import { useSession } from "./use-session.tsx";
import "./run.css";

export interface RunScreenProps {
  readonly kit: GameKit;
  readonly opening: Opening;
  /** Undefined for Practice, which is not saved and can be rewound. */
  readonly saving: Saving | undefined;
  /** The address that leaving a game goes to. Leaving a replay goes to History. */
  readonly exit: string;
  /** Starts from the beginning. */
  readonly onRestart: () => void;
  /** After a fault: starts from the last save, if there is one. */
  readonly onRecover: () => void;
  /** More ways on from a mistake in a file. */
  readonly remedies?: VNode;
  /** Holds the session for as long as it is shown. */
  readonly running: RefObject<Session | undefined>;
  /** What is wrong with the files that were saved since this run began. It stops the run, and shows over it. */
  readonly mistake: string | undefined;
}

/** One run on the screen, played or watched, with everything that can open over it. */
export function RunScreen(props: RunScreenProps): VNode {
  const { kit, opening, saving, exit, onRestart, onRecover, remedies, running, mistake } = props;
  const { source, saved, origin, own } = opening;
  const keeper = useSignal<Keeper | undefined>(undefined);
  const [watching, setWatching] = useState("replay" in source);
  /** A steered game has its menu open whenever it is paused. Any other can be paused without it. */
  const [menu, setMenu] = useState<"open" | "counting down" | "closed">(saved ? "open" : "closed");
  const steering = kit.steered && !watching;
  const practice = saving === undefined;
  const { session, state, picture } = useSession(kit, source, {
    controls: steering ? (practice ? "practice" : "game") : "none",
    paused: saved !== undefined,
    beforeDispose: () => keeper.value?.leave(),
  });
  const { gameSpeed } = settings.value;
  const best = useAsync(
    async () => (state.loading || state.fault ? 0 : bestScoreFor(summarise(kit, session, { origin, own, speed: 1 }))),
    [state.loading],
  );

  useLayoutEffect(() => {
    if (!saving || watching || state.loading || !session.header) return;
    keeper.value = new Keeper(kit, session, session.header, opening, saving);
  }, [watching, state.loading]);
  useLayoutEffect(() => {
    if (state.paused) keeper.value?.save();
    if (steering && !state.paused) setMenu("closed");
    else if (steering) setMenu((now) => (now === "closed" || state.graphicsLost ? "open" : now));
  }, [state.paused, state.graphicsLost]);
  useLayoutEffect(() => {
    if (!watching) session.setSpeed(kit.steered ? gameSpeed : (saved?.summary.pace ?? 1));
  }, [watching, kit.steered && gameSpeed]);
  useImperativeHandle(running, () => session, []);
  useLayoutEffect(() => {
    if (mistake !== undefined) session.pause();
  }, [mistake]);
  useAway(() => {
    if (watching || state.ended) return;
    if (steering) openMenu();
    else session.pause();
  });

  function openMenu(): void {
    session.pause();
    setMenu("open");
  }

  function resume(): void {
    if (state.graphicsLost) return;
    setMenu(steering ? "counting down" : "closed");
    if (!steering) session.resume();
  }

  function takeOver(): void {
    openMenu();
    session.setMode("play");
    setWatching(false);
  }

  async function restart(): Promise<void> {
    await keeper.value?.end();
    onRestart();
  }

  const leave = (): void => navigate(watching ? "#/history" : exit);
  const scenario = session.header?.scenario ?? scenarioOf(source);
  const shared = { kit, session, scenario, onLeave: leave, onRestart: restart, onResume: resume };

  function overlay(): VNode | undefined {
    const fault = mistake === undefined ? state.fault : plainFault("source", mistake);
    if (fault) return <FaultDialog fault={fault} onRetry={onRecover} remedies={remedies} />;
    if (state.loading) return <Loading label={saved ? "Finding your place" : "Loading"} progress={state.progress} />;
    if (watching || state.rewinding) return undefined;
    if (state.ended && state.outcome !== "unfinished") {
      return <Result {...shared} onEnd={async () => keeper.value?.end()} practice={practice} />;
    }
    if (menu !== "open" && !state.graphicsLost) return undefined;
    return <PauseMenu {...shared} keeper={keeper.value} saving={saving} graphicsLost={state.graphicsLost} />;
  }

  const note = describeRunning(state);
  const pictureWithNotes = (
    <>
      {picture}
      {note && <p class="run-note">{note}</p>}
      {menu === "counting down" && <Countdown session={session} onCancel={openMenu} />}
    </>
  );
  return (
    <main class="run">
      <div class="run-view">
        <kit.View
          {...{ session, state, scenario, practice, openMenu }}
          takenOver={origin !== "played"}
          picture={pictureWithNotes}
          kept={!watching && !practice && saving !== "for reloads"}
          bestScore={best.state === "done" ? best.value : 0}
        />
      </div>
      {watching && !state.loading && (
        <ReplayBar session={session} state={state} onTakeOver={takeOver} onLeave={leave} />
      )}
      {overlay()}
    </main>
  );
}
