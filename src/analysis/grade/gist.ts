/**
 * What a simulated player takes in without following any one bullet: a blurred map of where it will be crowded, if
 * everything flies straight on. It shows the door in a wall, or the lane in a flood, but no gap between two bullets.
 */
import { SEEN_FLOATS, Seen, SeenKind } from "../../engine/bullets/sight.ts";
import { cosDegrees, sinDegrees } from "../../engine/math/trigonometry.ts";
import type { Dice } from "./dice.ts";
import { beamAngle, findEarlier, type Glimpse, isHarmlessAt, shapeAt, turnBetween } from "./glimpse.ts";
import type { Limits } from "./skills.ts";
import { beamLength } from "./threat.ts";

const CELL_PX = 20;
const ACROSS = 27;
/** A border of cells that are never entered spares the inner loop its tests. */
const ROW = ACROSS + 2;
const CELLS = ROW * ROW;
const MOST_SLICES = 24;
/** It counts on this share of its top speed along each axis. */
const PACE = 0.75;
/** Of a greater crowd it takes in only a sample. */
const MOST_THINGS = 1200;
/** Bullets that fill this share of a cell's width shut it. */
const SHUT = 1.3;
/** Costs, where 1 is about that of a sure hit. */
const SHUT_COST = 0.4;
const MOVE_COST = 0.002;
const AWAY_COST_PER_PX = 0.00004;
const EDGE_COST = 0.004;
/** Costs are kept as whole numbers of these, whose least can be found without a branch. */
const UNIT = 1e-6;
const BARRED = 1e9;
/** A slice is worked out for the cells that the player could have reached by then, and this many more. */
const SPARE_CELLS = 5;

export interface Body {
  readonly field: { readonly width: number; readonly height: number };
  readonly hitRadius: number;
  readonly speed: number;
}

export class Gist {
  /** By slice of time and cell: how full it is, and the least cost of all the slices from there on. */
  private readonly fullness = new Float32Array(MOST_SLICES * CELLS);
  private readonly outlook = new Int32Array((MOST_SLICES + 1) * CELLS).fill(BARRED);
  private readonly discomfort = new Int32Array(CELLS);
  private readonly alongRows = new Int32Array(CELLS).fill(BARRED);
  private slices = 1;
  private sliceTicks = 1;
  /** The corner of cell (0, 0), which is in the border, and the last column and row that are in the field. */
  private left = 0;
  private top = 0;
  private columns = ACROSS;
  private rows = ACROSS;

  constructor(
    private readonly limits: Limits,
    private readonly dice: Dice,
  ) {}

  survey(seen: Glimpse, before: Glimpse, x: number, y: number, body: Body): void {
    const { width, height } = body.field;
    const corner = (at: number, size: number): number =>
      CELL_PX * (Math.max(0, Math.min(Math.ceil(size / CELL_PX) - ACROSS, Math.round(at / CELL_PX - ACROSS / 2))) - 1);
    this.left = corner(x, width);
    this.top = corner(y, height);
    this.columns = Math.min(ACROSS, Math.ceil(width / CELL_PX));
    this.rows = Math.min(ACROSS, Math.ceil(height / CELL_PX));
    this.sliceTicks = Math.min(this.limits.foresight, CELL_PX / (PACE * body.speed));
    this.slices = Math.min(MOST_SLICES, Math.ceil(this.limits.foresight / this.sliceTicks));
    this.fullness.fill(0, 0, this.slices * CELLS);
    this.paint(seen, before, body.hitRadius);
    this.rateCells(seen, body);
    this.solve(Math.floor((x - this.left) / CELL_PX), Math.floor((y - this.top) / CELL_PX));
  }

  /** How costly the future looks from (x, y), this many ticks after the survey. */
  outlookAt(x: number, y: number, ticks: number): number {
    const { outlook } = this;
    const column = Math.max(1, Math.min(this.columns - 1e-3, (x - this.left) / CELL_PX - 0.5));
    const row = Math.max(1, Math.min(this.rows - 1e-3, (y - this.top) / CELL_PX - 0.5));
    const slice = Math.min(this.slices, Math.floor(ticks / this.sliceTicks));
    const cell = slice * CELLS + ROW * Math.floor(row) + Math.floor(column);
    const across = column % 1;
    const upper = outlook[cell] + across * (outlook[cell + 1] - outlook[cell]);
    const lower = outlook[cell + ROW] + across * (outlook[cell + ROW + 1] - outlook[cell + ROW]);
    return UNIT * (upper + (row % 1) * (lower - upper));
  }

  private paint(seen: Glimpse, before: Glimpse, hitRadius: number): void {
    const { data, count } = seen;
    const share = Math.min(1, (MOST_THINGS + count / 8) / count);
    for (let at = 0, end = count * SEEN_FLOATS; at < end; at += SEEN_FLOATS) {
      const reach = data[at + Seen.radius] + hitRadius;
      if (shapeAt(data, at) === SeenKind.beam) this.paintBeam(seen, at, before, reach);
      else if (reach > CELL_PX * 0.75) this.paintDisc(data, at, reach);
      else if (share === 1 || this.dice.uniform() < share) this.paintBullet(data, at, (2 * reach) / CELL_PX / share);
    }
  }

  /** Every cell that it passes through in a slice is marked, so that no way slips through a moving wall. */
  private paintBullet(data: Float32Array, at: number, weight: number): void {
    const { fullness, slices, sliceTicks, limits } = this;
    const pace = (1 + limits.velocityError * (2 * this.dice.uniform() - 1)) / CELL_PX;
    const dx = data[at + Seen.dx] * pace;
    const dy = data[at + Seen.dy] * pace;
    let x = (data[at + Seen.x] - this.left) / CELL_PX + limits.reaction * dx;
    let y = (data[at + Seen.y] - this.top) / CELL_PX + limits.reaction * dy;
    const steps = Math.min(ROW, 1 + Math.floor(sliceTicks * Math.max(Math.abs(dx), Math.abs(dy))));
    const stepX = (dx * sliceTicks) / steps;
    const stepY = (dy * sliceTicks) / steps;
    let cell = cellAt(x, y);
    for (let first = 0; first < slices * CELLS; first += CELLS) {
      if (cell >= 0) fullness[first + cell] += weight;
      else if ((x < 0 && dx <= 0) || (x > ROW && dx >= 0) || (y < 0 && dy <= 0) || (y > ROW && dy >= 0)) return;
      for (let step = 0; step < steps; step++) {
        x += stepX;
        y += stepY;
        const next = cellAt(x, y);
        if (next !== cell && next >= 0) fullness[first + next] += weight;
        cell = next;
      }
    }
  }

  private paintDisc(data: Float32Array, at: number, reach: number): void {
    for (let slice = 0; slice < this.slices; slice++) {
      const ticks = this.ticksTo(slice);
      const x = data[at + Seen.x] + ticks * data[at + Seen.dx];
      this.shut(slice, x, data[at + Seen.y] + ticks * data[at + Seen.dy], reach, SHUT);
    }
  }

  private paintBeam(seen: Glimpse, at: number, before: Glimpse, reach: number): void {
    const { data } = seen;
    const angle = beamAngle(data, at);
    const earlier = findEarlier(seen, at, before);
    const swing = earlier < 0 ? 0 : turnBetween(beamAngle(before.data, earlier), angle);
    const length = beamLength(data, at);
    const half = (CELL_PX * ROW) / 2;
    for (let slice = 0; slice < this.slices; slice++) {
      const ticks = this.ticksTo(slice);
      const x = data[at + Seen.x] + ticks * data[at + Seen.dx];
      const y = data[at + Seen.y] + ticks * data[at + Seen.dy];
      const cos = cosDegrees(angle + swing * ticks);
      const sin = sinDegrees(angle + swing * ticks);
      // Only the stretch that can cross the map is walked.
      const middle = (this.left + half - x) * cos + (this.top + half - y) * sin;
      const last = Math.min(length, middle + 1.5 * half);
      // A warning line may still be crossed, for a while.
      const weight = isHarmlessAt(data, at) ? SHUT * Math.min(1, 0.4 + slice / 10) : SHUT;
      for (let along = Math.max(0, middle - 1.5 * half); along <= last; along += CELL_PX / 2) {
        this.shut(slice, x + along * cos, y + along * sin, reach, weight);
      }
    }
  }

  /** From the picture to the middle of a slice. */
  private ticksTo(slice: number): number {
    return this.limits.reaction + (slice + 0.5) * this.sliceTicks;
  }

  /** Fills the cell at (x, y), and those whose middles are within `reach` of it. */
  private shut(slice: number, x: number, y: number, reach: number, weight: number): void {
    const column = (x - this.left) / CELL_PX - 0.5;
    const row = (y - this.top) / CELL_PX - 0.5;
    const cells = Math.max(Math.SQRT1_2, reach / CELL_PX);
    for (let down = Math.max(0, Math.ceil(row - cells)); down <= Math.min(ROW - 1, row + cells); down++) {
      const span = Math.sqrt(Math.max(0, cells * cells - (down - row) * (down - row)));
      for (let across = Math.max(0, Math.ceil(column - span)); across <= Math.min(ROW - 1, column + span); across++) {
        const cell = slice * CELLS + down * ROW + across;
        this.fullness[cell] = Math.max(this.fullness[cell], weight);
      }
    }
  }

  /** People keep near their chosen place, and off the edges, where there is half the room to dodge. */
  private rateCells({ home }: Glimpse, { field }: Body): void {
    for (let row = 1; row <= this.rows; row++) {
      const y = this.top + (row + 0.5) * CELL_PX;
      for (let column = 1; column <= this.columns; column++) {
        const x = this.left + (column + 0.5) * CELL_PX;
        const away = Math.abs(x - home[0]) + 2 * Math.abs(y - home[1]);
        const isEdge = Math.min(x, y, field.width - x, field.height - y) < CELL_PX;
        this.discomfort[row * ROW + column] = (AWAY_COST_PER_PX * away + (isEdge ? EDGE_COST : 0)) / UNIT;
      }
    }
  }

  /** Works back from the last slice. From each cell the player may step to any of its eight neighbours. */
  private solve(fromColumn: number, fromRow: number): void {
    const { outlook, fullness, discomfort, alongRows, slices, rows, columns } = this;
    for (let row = 1; row <= rows; row++) {
      outlook.fill(0, slices * CELLS + row * ROW + 1, slices * CELLS + row * ROW + 1 + columns);
    }
    for (let slice = slices - 1; slice >= 0; slice--) {
      const now = slice * CELLS;
      const next = now + CELLS;
      const reach = slice + SPARE_CELLS;
      const left = Math.max(1, fromColumn - reach);
      const right = Math.min(columns, fromColumn + reach);
      // A later move costs more, so that it sets out early. A later crowd costs less, since it may never come.
      const move = ((MOVE_COST / UNIT) * (1 + slice / 4)) | 0;
      const trust = (SHUT_COST / UNIT / (SHUT * SHUT * SHUT)) * (1 - slice / (1.5 * slices));
      for (let row = Math.max(1, fromRow - reach - 1); row <= Math.min(rows, fromRow + reach + 1); row++) {
        for (let cell = row * ROW + left, last = row * ROW + right; cell <= last; cell++) {
          const aside = (lesser(outlook[next + cell - 1], outlook[next + cell + 1]) + move) | 0;
          alongRows[cell] = lesser(outlook[next + cell], aside);
        }
      }
      for (let row = Math.max(1, fromRow - reach); row <= Math.min(rows, fromRow + reach); row++) {
        for (let cell = row * ROW + left, last = row * ROW + right; cell <= last; cell++) {
          const full = Math.min(SHUT, fullness[now + cell]);
          const onward = lesser(alongRows[cell], (lesser(alongRows[cell - ROW], alongRows[cell + ROW]) + move) | 0);
          outlook[now + cell] = (onward + discomfort[cell] + ((trust * full * full * full) | 0)) | 0;
        }
      }
    }
  }
}

function lesser(a: number, b: number): number {
  const over = (b - a) | 0;
  return (a + (over & (over >> 31))) | 0;
}

const cellAt = (x: number, y: number): number =>
  x >= 0 && y >= 0 && x < ROW && y < ROW ? (y | 0) * ROW + (x | 0) : -1;
