import { batch, effect, signal } from "@preact/signals";
import type { Place } from "../../engine/errors.ts";
import { Header } from "../../engine/frame.ts";
import type { BulletInfo } from "../../engine/game.ts";
import type { LogLine } from "../../engine/simulation-types.ts";
import type { Questions, TickHistory } from "../../runtime/protocol.ts";
import type { Session } from "../../session/session.ts";
import type { Project } from "../project/project.ts";
import type { Runner } from "./runner.ts";

/** Text that changes faster than this cannot be read. */
const REFRESH_MS = 120;
/** A pattern that has finished starts again after this long. */
const REST_TICKS = 45;
const CLICK_SLACK_PX = 7;

export type Profile = ReturnType<Questions["profile"]>;
const NO_COUNTS = { tick: 0, bullets: 0, hits: 0, dropped: 0 };
const NO_HISTORY: TickHistory = { from: 0, bullets: new Float32Array(), tickMs: new Float32Array() };
const NO_PROFILE: Profile = { fired: [], steps: [] };

/** What the running pattern says about the tick on the field, asked again whenever that changes. */
export class Readings {
  readonly counts = signal(NO_COUNTS);
  readonly history = signal(NO_HISTORY);
  readonly profile = signal(NO_PROFILE);
  readonly lastHitFrom = signal<Place | undefined>(undefined);
  /** Undefined until the pattern has logged something, at any tick. */
  readonly log = signal<readonly LogLine[] | undefined>(undefined);
  /** Known only while paused, since it visits every bullet. */
  readonly hash = signal<{ tick: number; hash: string } | undefined>(undefined);
  readonly cellSize = signal(0);
  /** The clicked bullet, followed from tick to tick. While it is not `alive` it keeps its last values. */
  readonly selected = signal<(BulletInfo & { readonly alive: boolean }) | undefined>(undefined);
  private stale = false;
  private reading = false;
  private finishedAt = Infinity;

  constructor(private readonly runner: Runner) {}

  start(lifetime: AbortSignal): void {
    const stops = [
      effect(() => this.runner.session.value?.on("frame", () => void this.refresh())),
      this.runner.paused.subscribe(() => void this.refresh()),
      this.runner.running.subscribe(() => void this.selectAgain()),
    ];
    for (const stop of stops) lifetime.addEventListener("abort", stop);
  }

  /** Selects the bullet at a point of the field, and pauses on the tick that was clicked if there is one. */
  async select(x: number, y: number): Promise<BulletInfo | undefined> {
    const session = this.runner.session.peek();
    if (!session?.header) return undefined;
    const wasPlaying = !this.runner.paused.peek();
    // The worker is a few ticks ahead of the picture.
    if (wasPlaying) await this.runner.scrub(session.tick);
    const bullet =
      (await session.inspect("bulletAt", x, y, 0)) ?? (await session.inspect("bulletAt", x, y, CLICK_SLACK_PX));
    this.selected.value = bullet && { ...bullet, alive: true };
    if (wasPlaying && !bullet) session.resume();
    return bullet;
  }

  /**
   * A handle and a line mean nothing in another version, so the
   * selection passes to the bullet in the same place, or else to the one fired in the same turn.
   */
  private async selectAgain(): Promise<void> {
    const [session, old, project] = [this.runner.session.peek(), this.selected.peek(), this.runner.running.peek()];
    this.selected.value = this.lastHitFrom.value = undefined;
    if (project) void this.refresh();
    else this.forget();
    if (!old?.alive || !session || !project || !this.runner.paused.peek()) return;
    const bullet = await session
      .inspect("bulletAt", old.x, old.y, 0)
      .then((there) => there ?? session.inspect("bullet", old.handle))
      .catch(() => undefined);
    if (bullet && project === this.runner.running.peek()) this.selected.value ??= { ...bullet, alive: true };
  }

  /** Until the newly opened pattern runs, the worker still holds the last one. */
  private forget(): void {
    this.counts.value = NO_COUNTS;
    this.history.value = NO_HISTORY;
    this.hash.value = this.log.value = undefined;
  }

  /** An empty console stays for as long as the text could fill it again. */
  private showLog(log: readonly LogLine[], project: Project | undefined): void {
    const shown = this.log.peek();
    const mayLog = (): boolean => Object.values(project?.files ?? {}).some((text) => text.includes("console."));
    if (log.length === 0 && !(shown && mayLog())) this.log.value = undefined;
    else if (JSON.stringify(log) !== JSON.stringify(shown)) this.log.value = log;
  }

  private async refresh(): Promise<void> {
    this.stale = true;
    if (this.reading) return;
    this.reading = true;
    while (this.stale) {
      this.stale = false;
      const session = this.runner.session.peek();
      // A session that has crashed or been closed answers nothing, and says why elsewhere.
      if (session?.header && this.runner.running.peek()) await this.read(session).catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
    }
    this.reading = false;
  }

  private async read(session: Session): Promise<void> {
    const { header } = session.frame;
    const [tick, bullets, hits, dropped] = [Header.tick, Header.liveBullets, Header.hits, Header.dropped].map(
      (at) => header[at],
    );
    this.counts.value = { tick, bullets, hits, dropped };
    const paused = this.runner.paused.peek();
    const [followed, project] = [this.selected.peek(), this.runner.running.peek()];
    const [log, history, profile, lastHitFrom, cellSize, hash, bullet, threads] = await Promise.all([
      session.inspect("log"),
      session.inspect("history", 0),
      session.inspect("profile"),
      session.inspect("lastHitFrom"),
      session.inspect("cellSize"),
      paused ? session.inspect("hash") : undefined,
      followed && session.inspect("bullet", followed.handle),
      bullets === 0 && !paused ? session.inspect("threads") : undefined,
    ]);
    // These answers may be from either version.
    if (project !== this.runner.running.peek()) return void this.refresh();
    batch(() => {
      this.history.value = history;
      this.showLog(log, project);
      this.profile.value = profile;
      this.lastHitFrom.value = lastHitFrom;
      this.cellSize.value = cellSize;
      this.hash.value = hash;
      if (followed && followed === this.selected.peek()) {
        this.selected.value = { ...(bullet ?? followed), alive: bullet !== undefined };
      }
    });
    this.finishedAt = threads?.length === 0 ? Math.min(this.finishedAt, tick) : Infinity;
    const loops = !this.runner.paused.peek() && !this.runner.flight.peek();
    if (tick >= this.finishedAt + REST_TICKS && loops) await session.seek(0);
  }
}
