import { Header } from "../../engine/frame.ts";
import type { ReplayHeader } from "../../runtime/replay/replay.ts";
import type { Session } from "../../session/session.ts";
import { notify } from "../widgets/notify.ts";
import { messageOf } from "../widgets/problem.tsx";
import type { GameKit } from "./game-kit.ts";
import { addToHistory, bestRuns, contestOf } from "./records.ts";
import { RunWriter } from "./saved-runs.ts";
import { historyStore, type RunSummary } from "./summary.ts";

/** Half of the second that may be lost, which leaves the other half for the write. */
const SAVE_EVERY_MS = 500;

export interface Recorded {
  readonly id: string;
  readonly isBest: boolean;
}

export function summarise(kit: GameKit, session: Session, origin: RunSummary["origin"], speed: number): RunSummary {
  const { title, difficulty, stage, progress, outcome } = kit.standing(session, session.header?.scenario ?? {});
  return {
    ...{ game: kit.id, title, difficulty, stage, progress, origin, speed },
    outcome: outcome ?? session.state.outcome,
    score: session.frame.header[Header.score],
    ticks: session.tick,
    date: Date.now(),
  };
}

/** The saved run that this entry of the tab's history was playing, so that a reload goes on with it. */
export function runAtThisAddress(): string | undefined {
  const run: unknown = history.state?.run;
  return typeof run === "string" ? run : undefined;
}

/** Saves a run while it is played, and moves it into History when it ends. */
export class Keeper {
  private readonly writer: RunWriter;
  private readonly timer = setInterval(() => this.save(), SAVE_EVERY_MS);
  private readonly address = location.hash;
  private queue: Promise<unknown> = Promise.resolve();
  private saveIsQueued = false;
  private stopped = false;
  private recorded: Promise<Recorded | undefined> | undefined;

  constructor(
    private readonly kit: GameKit,
    private readonly session: Session,
    header: ReplayHeader,
    private readonly origin: RunSummary["origin"],
    predecessor?: string,
  ) {
    this.writer = new RunWriter(header, predecessor);
  }

  save(): void {
    if (this.saveIsQueued || this.stopped) return;
    this.saveIsQueued = true;
    const saved = this.queue.then(async () => {
      this.saveIsQueued = false;
      if (this.session.state.fault) return;
      const chunk = await this.session.takeChunk();
      if (chunk.inputs.length === 0 && chunk.commands.length === 0) return;
      await this.writer.append(chunk, this.summary(chunk.speed));
      if (!this.stopped && location.hash === this.address && runAtThisAddress() !== this.writer.id) {
        history.replaceState({ run: this.writer.id }, "");
      }
    });
    // Only a session that has failed rejects, and it says so itself. What was saved before stays.
    this.queue = saved.catch(() => {});
  }

  /** Saves one last time. The session is needed until this settles. */
  stop(): Promise<unknown> {
    this.save();
    this.stopped = true;
    clearInterval(this.timer);
    return this.recorded ?? this.queue;
  }

  /** Ends the run for good, finished or not. */
  record(): Promise<Recorded | undefined> {
    this.recorded ??= this.stop()
      .then(() => this.moveToHistory())
      .catch((error: unknown) => void notify(`This run was not added to History: ${messageOf(error)}`, "warning"));
    return this.recorded;
  }

  private async moveToHistory(): Promise<Recorded> {
    const replay = await this.session.replay();
    const summary = this.summary(replay.speed);
    const earlier = await historyStore.all();
    const { id } = await addToHistory(summary, replay);
    await this.writer.discard();
    return { id, isBest: bestRuns([...earlier.values(), summary]).get(contestOf(summary)) === summary };
  }

  private summary(slowestSpeed: number): RunSummary {
    const speed = slowestSpeed < 1 ? slowestSpeed : this.session.state.speed;
    return summarise(this.kit, this.session, this.origin, this.kit.steered ? speed : 1);
  }
}
