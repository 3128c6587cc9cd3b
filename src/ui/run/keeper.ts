import { signal } from "@preact/signals";
import { Header } from "../../engine/frame.ts";
import { Button, NO_INPUT } from "../../engine/game.ts";
import { packInput, type ReplayChunk, type ReplayHeader } from "../../runtime/replay/replay.ts";
import { isTouchScreen } from "../../session/input/touch.ts";
import type { Session } from "../../session/session.ts";
import { notify } from "../widgets/notify.ts";
import { messageOf } from "../widgets/problem.tsx";
import { currentRoute } from "../widgets/router.ts";
import type { GameKit } from "./game-kit.ts";
import { type Opening, setBookmark } from "./opening.ts";
import { addToHistory, bestScoreFor } from "./records.ts";
import { RunWriter } from "./saved-runs.ts";
import type { RunSummary } from "./summary.ts";

/** A closing page cannot ask the worker for anything, so this is the most that a reload loses. */
const COLLECT_EVERY_MS = 50;
/** And this is the most that a crash loses. */
const WRITE_EVERY_MS = 500;

/**
 * "always": saved as it goes, and listed once something has been done in it. "on request": for a file that its author
 * is reloading. "for reloads": never listed, nor put in History.
 */
export type Saving = "always" | "on request" | "for reloads";

export interface Recorded {
  readonly id: string;
  readonly isBest: boolean;
}

export function summarise(
  kit: GameKit,
  session: Session,
  facts: Pick<RunSummary, "origin" | "own" | "speed">,
): RunSummary {
  const { title, difficulty, stage, progress, outcome, marks } = kit.standing(session, session.header?.scenario ?? {});
  return {
    ...{ game: kit.id, title, difficulty, stage, progress, ...facts },
    ...(marks?.length && { marks: [...marks] }),
    outcome: outcome ?? session.state.outcome,
    score: session.frame.header[Header.score],
    ticks: session.tick,
    date: Date.now(),
  };
}

function showsPlay({ inputs, commands }: ReplayChunk): boolean {
  const idle = packInput({ ...NO_INPUT, buttons: isTouchScreen() ? Button.fire : 0 });
  return commands.length > 0 || inputs.some((input) => input !== 0 && input !== idle);
}

/** A run's life on the disk: saved while it is played, found again after a reload, and moved into History at its end. */
export class Keeper {
  /** Whether the player has done anything in this run. */
  readonly touched = signal(false);
  private readonly writer: RunWriter;
  private readonly timers = [
    setInterval(() => this.collect(), COLLECT_EVERY_MS),
    setInterval(() => this.save(), WRITE_EVERY_MS),
  ];
  private readonly listening = new AbortController();
  private readonly visit = currentRoute.peek().visit;
  private readonly address = location.hash;
  private collecting: Promise<void> | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private saveIsQueued = false;
  private stopped = false;
  private slowest = 1;
  private fastest: number;
  private savedPace: number | undefined;
  private ending: Promise<Recorded | undefined> | undefined;

  constructor(
    private readonly kit: GameKit,
    private readonly session: Session,
    header: ReplayHeader,
    private readonly opening: Opening,
    private saving: Saving,
  ) {
    const before = opening.saved?.summary;
    this.writer = new RunWriter(header, opening.saved?.id);
    this.touched.value = before !== undefined && !before.unlisted;
    this.fastest = Math.max(1, before?.speed ?? 1);
    this.savedPace = this.pace;
    addEventListener("pagehide", () => this.needsWriting && this.writer.putAside(this.summary()), this.listening);
    addEventListener("pageshow", () => this.writer.takeBack(), this.listening);
    this.mark();
  }

  save(): void {
    if (this.saveIsQueued || this.stopped) return;
    this.saveIsQueued = true;
    this.queue = this.queue.then(async () => {
      this.saveIsQueued = false;
      await this.collecting;
      await this.collect();
      if (!this.needsWriting) return;
      this.savedPace = this.pace;
      await this.writer.write(this.summary());
      this.mark();
    });
  }

  /** The player has asked to save and quit. */
  keep(): void {
    if (this.saving === "on request") this.saving = "always";
  }

  /** The scene is closing. The session is needed until this settles. */
  leave(): Promise<unknown> {
    if (this.ending) return this.ending;
    // After a fault, Try again needs the save.
    return this.stop().then(() => (this.touched.value || this.session.state.fault ? undefined : this.writer.discard()));
  }

  /** Ends the run for good, finished or not. It goes into History if it is worth a line there. */
  end(): Promise<Recorded | undefined> {
    this.ending ??= this.stop()
      .then(() => this.moveToHistory())
      .catch((error: unknown) => void notify(`This run was not added to History: ${messageOf(error)}`, "warning"));
    this.mark();
    return this.ending;
  }

  summary(): RunSummary {
    const { kit, session, slowest, fastest, pace } = this;
    const { origin, own } = this.opening;
    const speed = !kit.steered ? 1 : slowest < 1 ? slowest : fastest;
    const unlisted = !this.touched.value || this.saving === "for reloads";
    return {
      ...summarise(kit, session, { origin, speed, ...(own && { own }) }),
      ...(pace && { pace }),
      ...(unlisted && { unlisted }),
    };
  }

  private get pace(): number | undefined {
    return this.kit.steered || this.session.state.speed === 1 ? undefined : this.session.state.speed;
  }

  private get needsWriting(): boolean {
    return this.saving !== "on request" && (this.writer.isBehind || this.pace !== this.savedPace);
  }

  private collect(): Promise<void> | undefined {
    if (this.session.state.fault) return undefined;
    this.collecting ??= this.session
      .takeChunk()
      .then((chunk) => this.take(chunk))
      // Only a session that has failed rejects, and it says so itself. What was saved before stays.
      .catch(() => {})
      .finally(() => {
        this.collecting = undefined;
      });
    return this.collecting;
  }

  private take(chunk: ReplayChunk): void {
    if (chunk.inputs.length === 0 && chunk.commands.length === 0) return;
    const { speed } = this.session.state;
    // The first chunk of a stored run was played at other speeds than the present one.
    if (chunk.inputsFrom > 0 || "scenario" in this.opening.source) this.fastest = Math.max(this.fastest, speed);
    this.slowest = chunk.speed;
    this.touched.value ||= showsPlay(chunk);
    this.writer.add(chunk);
    this.mark();
  }

  private stop(): Promise<unknown> {
    this.save();
    this.stopped = true;
    for (const timer of this.timers) clearInterval(timer);
    return this.queue.finally(() => this.listening.abort());
  }

  private mark(): void {
    // The address changes some time before the page is told that it has.
    const hasLeft = currentRoute.peek().visit !== this.visit || location.hash !== this.address;
    if (this.saving === "on request" || hasLeft) return;
    const { id, predecessor } = this.writer;
    const trifling = !this.ending && (!this.touched.value || this.saving === "for reloads");
    setBookmark({ run: id, before: predecessor, trifling });
  }

  private async moveToHistory(): Promise<Recorded | undefined> {
    const summary = this.summary();
    const finished = summary.outcome !== "unfinished";
    const worthALine = {
      always: finished || this.touched.value,
      "on request": finished && this.touched.value,
      "for reloads": false,
    };
    if (!worthALine[this.saving]) return void (await this.writer.discard());
    const { id } = this.writer;
    const toBeat = await bestScoreFor(summary);
    await addToHistory(id, summary, await this.session.replay());
    await this.writer.discard();
    return { id, isBest: finished && summary.origin === "played" && summary.score > toBeat };
  }
}
