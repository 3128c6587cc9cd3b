/** Chooses the few things that a simulated player follows one by one: those most urgent for the way it means to go. */
import { SEEN_FLOATS, Seen, SeenKind, type Sight } from "../../engine/bullets/sight.ts";
import { moveToSegment2, originToSegment2 } from "../../engine/math/distance.ts";
import { shapeAt } from "./glimpse.ts";

/** Things that will stay farther off than this draw no attention. */
const NOTICE_PX = 110;
/** Small bullets within one square of this side are seen as one. */
const MERGE_PX = 8;
const SQUARES_ACROSS = 64;
/** A thing that comes a tick later is as much less urgent as one that passes this much farther off. */
const PX_PER_TICK = 0.5;
/** A beam catches the eye as if it were this much nearer. */
const BEAM_SALIENCE = 4;

/** A move by (dx, dy) in `ticks` ticks, after which the player stands. */
export interface Way {
  readonly dx: number;
  readonly dy: number;
  readonly ticks: number;
}

export class Attention {
  /** The noticed things that are not yet followed, as indexes into the picture's data. */
  private readonly noticed: number[] = [];
  private readonly passes: number[] = [];
  /** For each square, its place in `noticed` plus 1, or 0. */
  private readonly squares = new Int32Array(SQUARES_ACROSS * SQUARES_ACROSS);
  private readonly chosen: number[] = [];
  private readonly urgencies: number[] = [];
  private data: Float32Array = new Float32Array(0);
  private x = 0;
  private y = 0;

  constructor(
    private readonly reaction: number,
    private readonly horizon: number,
  ) {}

  /** How many things it has noticed. */
  get load(): number {
    return this.noticed.length;
  }

  /** Starts afresh on a picture, for a player at (x, y). */
  notice({ data, count }: Sight, x: number, y: number): void {
    const { noticed, passes, squares, reaction, horizon } = this;
    this.data = data;
    this.x = x;
    this.y = y;
    noticed.length = passes.length = 0;
    squares.fill(0);
    for (let at = 0, end = count * SEEN_FLOATS; at < end; at += SEEN_FLOATS) {
      const radius = data[at + Seen.radius];
      const nowX = data[at + Seen.x] + reaction * data[at + Seen.dx] - x;
      const nowY = data[at + Seen.y] + reaction * data[at + Seen.dy] - y;
      const pass = originToSegment2(
        nowX,
        nowY,
        nowX + horizon * data[at + Seen.dx],
        nowY + horizon * data[at + Seen.dy],
      );
      const isBeam = shapeAt(data, at) === SeenKind.beam;
      if (!isBeam && pass > (NOTICE_PX + radius) * (NOTICE_PX + radius)) continue;
      let place = noticed.length;
      if (!isBeam && radius < MERGE_PX) {
        const column = Math.floor(nowX / MERGE_PX) & (SQUARES_ACROSS - 1);
        const square = (Math.floor(nowY / MERGE_PX) & (SQUARES_ACROSS - 1)) * SQUARES_ACROSS + column;
        if (squares[square] === 0) squares[square] = place + 1;
        else if (pass < passes[squares[square] - 1]) place = squares[square] - 1;
        else continue;
      }
      noticed[place] = at;
      passes[place] = pass;
    }
  }

  /** Takes up to `count` more things, and returns their indexes in the picture's data, valid until the next call. */
  take(count: number, way: Way): readonly number[] {
    const { noticed, chosen, urgencies } = this;
    chosen.length = urgencies.length = 0;
    for (let place = 0; place < noticed.length; place++) {
      if (noticed[place] < 0) continue;
      const urgency = this.urgencyOf(noticed[place], way);
      if (chosen.length === count && urgency >= urgencies[count - 1]) continue;
      let rank = Math.min(chosen.length, count - 1);
      for (; rank > 0 && urgencies[rank - 1] > urgency; rank--) {
        urgencies[rank] = urgencies[rank - 1];
        chosen[rank] = chosen[rank - 1];
      }
      urgencies[rank] = urgency;
      chosen[rank] = place;
    }
    for (let rank = 0; rank < chosen.length; rank++) {
      const place = chosen[rank];
      chosen[rank] = noticed[place];
      noticed[place] = -1;
    }
    return chosen;
  }

  /** Lower is more urgent: how near the thing comes in px, plus a charge for how long that takes. */
  private urgencyOf(at: number, way: Way): number {
    const { data, reaction, horizon } = this;
    const dx = data[at + Seen.dx];
    const dy = data[at + Seen.dy];
    const x = data[at + Seen.x] + reaction * dx - this.x;
    const y = data[at + Seen.y] + reaction * dy - this.y;
    const radius = data[at + Seen.radius];
    if (shapeAt(data, at) === SeenKind.beam) {
      const toX = x + data[at + Seen.toX] - data[at + Seen.x];
      const toY = y + data[at + Seen.toY] - data[at + Seen.y];
      return (Math.sqrt(moveToSegment2(way.dx, way.dy, x, y, toX, toY)) - radius) / BEAM_SALIENCE;
    }
    const { ticks } = way;
    const standing = approach(x + ticks * dx - way.dx, y + ticks * dy - way.dy, dx, dy, horizon - ticks);
    if (ticks === 0) return standing - radius;
    const moving = approach(x, y, dx - way.dx / ticks, dy - way.dy / ticks, ticks);
    return Math.min(moving, standing + PX_PER_TICK * ticks) - radius;
  }
}

function approach(x: number, y: number, dx: number, dy: number, ticks: number): number {
  const time = Math.max(0, Math.min(ticks, -(x * dx + y * dy) / (dx * dx + dy * dy + 1e-9)));
  const nearX = x + time * dx;
  const nearY = y + time * dy;
  return Math.sqrt(nearX * nearX + nearY * nearY) + PX_PER_TICK * time;
}
