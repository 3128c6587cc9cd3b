/**
 * A slow bullet looks like a leaked one, and a pattern warming up like one that never stops growing. So where a run
 * ends with suspects, it goes on into overtime, until they clear themselves or 30 seconds have passed.
 */
import { type Place, SourceError } from "../../engine/errors.ts";
import type { Simulation } from "../../engine/simulation-types.ts";
import type { Finding } from "../types.ts";
import { counted } from "../wording.ts";

const OVERTIME_TICKS = 1800;
const LOOK_EVERY_TICKS = 60;
/** Fewer than this from one line may be fixtures, such as satellites, unless they keep multiplying. */
const MANY = 32;
const FEW = 3;
/** Scripts that set no new record for this long have stopped piling up. */
const PLATEAU_TICKS = 360;
/**
 * Overtime's cost, in bullets and tasks a tick. Past the first, a line is let off once half of its bullets have left.
 * Past the second, once any leave late, and overtime lasts only until the rest have shown that they stay.
 */
const LENIENT_AFTER = 10e6;
const HASTY_AFTER = 80e6;
/** In a crowd, bullets stay if none has left for this long. */
const STAYING_TICKS = 600;
/** Those that make overtime run into a limit, as lasers do, need to have stayed only this long. */
const STAYING_TO_LIMIT_TICKS = 120;
/** Where the marker waits: so far out that nothing meets it. */
const MARKER_X = -1_048_576;

interface Census {
  /** Those that were alive when the run ended, and their coordinates added up, which tells if any moved. */
  old: number;
  places: number;
  all: number;
}

/** Bullets keep their order, so a marker fired when the run ends parts the old ones from those of overtime. */
function takeCensus({ inspector }: Simulation): { bySite: Map<number, Census>; isMarked: boolean } {
  const bySite = new Map<number, Census>();
  let isMarked = false;
  let [latestSite, census]: [number, Census | undefined] = [-1, undefined];
  inspector.forEachBullet((x, y, _radius, friendly, site) => {
    if (friendly && x === MARKER_X) isMarked = true;
    if (site !== latestSite || !census) {
      census = bySite.get(site) ?? { old: 0, places: 0, all: 0 };
      bySite.set(site, census);
      latestSite = site;
    }
    census.all++;
    if (isMarked) return;
    census.old++;
    census.places += x + y;
  });
  return { bySite, isMarked };
}

interface Suspect {
  readonly first: Census;
  latest: Census;
  /** The tick of overtime by which the latest had left. */
  leftAt: number;
}

const isStill = ({ first, latest }: Suspect): boolean => latest.old === first.old && latest.places === first.places;

const hasStayed = (suspect: Suspect, ticks: number, needed: number): boolean =>
  ticks >= OVERTIME_TICKS || ticks - suspect.leftAt >= (isStill(suspect) ? LOOK_EVERY_TICKS : needed);

class StayingBullets {
  private readonly suspects = new Map<number, Suspect>();
  private isMarked = false;

  constructor(private readonly simulation: Simulation) {
    for (const [site, first] of takeCensus(simulation).bySite) {
      if (first.old >= FEW) this.suspects.set(site, { first, latest: first, leftAt: 0 });
    }
  }

  get isSuspicious(): boolean {
    return this.suspects.size > 0;
  }

  isUndecided(ticks: number): boolean {
    return [...this.suspects.values()].some((suspect) => !hasStayed(suspect, ticks, STAYING_TICKS));
  }

  /** Call before each tick: a full world has no room for the marker at first. */
  mark(): void {
    if (this.isMarked) return;
    const { bullets } = this.simulation.world;
    const before = bullets.count;
    bullets.fire({ x: MARKER_X, y: 0, speed: 0, style: "none", edge: "keep", friendly: true });
    this.isMarked = bullets.count > before;
  }

  /** Lets off each line whose bullets are leaving, and of which no more than this share is left. */
  look(ticks: number, share: number): void {
    if (!this.isSuspicious) return;
    const { bySite } = takeCensus(this.simulation);
    for (const [site, suspect] of this.suspects) {
      const now = bySite.get(site);
      const isLeaving = now && now.old < suspect.latest.old;
      if (isLeaving) suspect.leftAt = ticks;
      if (!now || now.old < FEW || (isLeaving && now.old <= share * suspect.first.old)) this.suspects.delete(site);
      else suspect.latest = now;
    }
  }

  findings(ticks: number, needed: number, fallback: Place): Finding[] {
    return [...this.suspects].flatMap(([site, suspect]): Finding[] => {
      const { first, latest } = suspect;
      if (!hasStayed(suspect, ticks, needed)) return [];
      if (latest.old < MANY && latest.all < 2 * first.all) return [];
      const source = site < 0 ? "by the game's rules" : "here";
      const problem = `${counted(latest.old, "bullet")} fired ${source} never leave: they are still ${isStill(suspect) ? "standing" : "alive"}`;
      const message = `${problem} ${ticks} ticks after the run. Send them off the field, or end them with vanish or life.`;
      return [{ kind: "leak", ...(this.simulation.inspector.sites[site] ?? fallback), message }];
    });
  }
}

const keyOf = ({ file, line, column }: Place): string => `${file}:${line}:${column}`;

class PilingTasks {
  private readonly suspects = new Map<string, { place: Place; first: number; most: number; mostAt: number }>();

  constructor(private readonly simulation: Simulation) {
    const { inspector } = simulation;
    // A bullet's own script ends with the bullet, so it leaks only if that does.
    const shots = new Set(
      [...takeCensus(simulation).bySite.keys()].flatMap((site) => inspector.sites[site] ?? []).map(keyOf),
    );
    for (const { place, count } of inspector.threads()) {
      if (count < FEW || shots.has(keyOf(place))) continue;
      this.suspects.set(keyOf(place), { place, first: count, most: count, mostAt: 0 });
    }
  }

  get isSuspicious(): boolean {
    return this.suspects.size > 0;
  }

  look(ticks: number): void {
    if (!this.isSuspicious) return;
    const counts = new Map(this.simulation.inspector.threads().map(({ place, count }) => [keyOf(place), count]));
    for (const [key, suspect] of this.suspects) {
      const count = counts.get(key) ?? 0;
      if (count > suspect.most) [suspect.most, suspect.mostAt] = [count, ticks];
      if (count < suspect.most / 2 || ticks - suspect.mostAt >= PLATEAU_TICKS) this.suspects.delete(key);
    }
  }

  findings(ticks: number, runTicks: number): Finding[] {
    // A pile that never shrinks goes on growing at about the rate that it grew during the run.
    const piling = [...this.suspects.values()].filter(
      ({ first, most }) => most - first > (first * ticks) / runTicks / 3,
    );
    return piling.map(({ place, first, most }) => {
      const growth = `${counted(first, "task")} when the run ended, and ${most.toLocaleString("en")} within ${ticks} more ticks`;
      return {
        kind: "leak",
        ...place,
        message: `scripts started here pile up: ${growth}. Let them end, or start only one.`,
      };
    });
  }
}

/** Runs the simulation on, so take all else from it first. `fallback` is blamed for what a game's rules fired. */
export function findLeaks(simulation: Simulation, bulletTicks: number, fallback: Place): Finding[] {
  const { world } = simulation;
  const runTicks = world.tick;
  const bullets = new StayingBullets(simulation);
  const tasks = new PilingTasks(simulation);
  let [ticks, work, needed] = [0, 0, STAYING_TICKS];
  try {
    while (ticks < OVERTIME_TICKS && (bullets.isSuspicious || tasks.isSuspicious)) {
      if (world.outcome !== "unfinished") return [];
      bullets.mark();
      simulation.step();
      work += world.bullets.count + 4 * world.patterns.threads;
      if (++ticks % LOOK_EVERY_TICKS > 0) continue;
      const isHasty = work > HASTY_AFTER;
      // A crowd whose leavers are gone within 300 ticks has had its chance to show a remnant that stays.
      const share =
        isHasty && ticks > STAYING_TICKS / 2 ? 1 : work > Math.max(LENIENT_AFTER, bulletTicks / 10) ? 0.5 : 0;
      bullets.look(ticks, share);
      tasks.look(ticks);
      if (isHasty && !bullets.isUndecided(ticks)) break;
    }
  } catch (error) {
    // A fault after the ticks that were asked for is not this run's, though a leak may well be what caused it.
    if (!(error instanceof SourceError)) throw error;
    if (error.problem.includes("limit of")) needed = STAYING_TO_LIMIT_TICKS;
  }
  return [...bullets.findings(ticks, needed, fallback), ...tasks.findings(ticks, runTicks)];
}
