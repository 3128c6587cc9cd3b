/** Finds ways through a forecast. It errs on the safe side: a way that it finds is clear, but it can miss one. */
import { HAZARD_FLOATS } from "../../engine/simulation-types.ts";
import type { Point } from "../types.ts";
import { BitGrid, cellOf, type Kernel, kernelOf, type Lattice, placeOf, wordsIn } from "./bit-grid.ts";
import { Crowd } from "./crowd.ts";
import { WORK } from "./flight.ts";
import type { Forecast, Outlook } from "./forecast.ts";

/** Covers the rounding of inputs to whole axis values. */
const STEERING_ERROR_PX = 0.06;
/** The most room given up by testing a slow bullet only where it starts and ends a tick. */
const MOST_LOST_PX = 0.9;

/** Where the player would like to be after the tick with this index; undefined to stay put. */
export type Goal = (index: number) => Point | undefined;

/** The part of the field within `range` of `centre`, which is on a cell. */
function latticeAround(centre: Point, range: number, pitch: number, width: number, height: number): Lattice {
  const cells = (room: number): number => Math.max(0, Math.floor(Math.min(room, range) / pitch + 1e-3));
  const [x, y] = centre;
  return {
    left: x - cells(x) * pitch,
    top: y - cells(y) * pitch,
    pitch,
    columns: cells(x) + 1 + cells(width - x),
    rows: cells(y) + 1 + cells(height - y),
  };
}

export class Planner {
  private readonly lattice: Lattice;
  private readonly kernel: Kernel;
  private readonly open: BitGrid;
  private crowd: Crowd | undefined;

  /** `cellsPerTick` sets the grid: it is how many cells a tick at full speed crosses. */
  constructor(
    private readonly forecast: Forecast,
    cellsPerTick = 3,
  ) {
    const { speed, world } = forecast.flight;
    const { width, height } = world.field;
    this.lattice = latticeAround(forecast.from, speed * forecast.length, speed / cellsPerTick, width, height);
    this.kernel = kernelOf((columns, rows) => columns * columns + rows * rows <= cellsPerTick * cellsPerTick);
    this.open = new BitGrid(this.lattice);
  }

  /** The memory that `reach` takes. */
  get bytes(): number {
    return 4 * wordsIn(this.lattice) * this.forecast.length;
  }

  /** Whether a player larger by `margin` can get through the whole forecast. */
  survives(margin: number): boolean {
    let [from, to] = [this.startCell(), new BitGrid(this.lattice)];
    for (let index = 0; ; index++, [from, to] = [to, from]) {
      const outlook = this.forecast.at(index);
      if (!outlook) return true;
      if (!this.advance(from, to, outlook, margin)) return false;
    }
  }

  /** Where a player larger by `margin` can be: at first, and then after each tick for as long as there is anywhere. */
  reach(margin: number): BitGrid[] {
    const layers = [this.startCell()];
    for (let outlook = this.forecast.at(0); outlook; outlook = this.forecast.at(layers.length - 1)) {
      const [from, to] = [layers[layers.length - 1], new BitGrid(this.lattice)];
      if (!this.advance(from, to, outlook, margin)) return from.survey() ? layers : layers.slice(0, -1);
      layers.push(to);
    }
    return layers;
  }

  /** Narrows the layers of `reach` to the cells from which the last layer can still be reached. */
  dropDeadEnds(layers: readonly BitGrid[]): void {
    for (let index = layers.length - 2; index > 0; index--) {
      layers[index].intersect(this.open.spreadFrom(layers[index + 1], this.kernel));
    }
    this.forecast.flight.work += WORK.word * wordsIn(this.lattice) * layers.length;
  }

  /** A place for each tick, through layers without dead ends, each as near to the goal as it can be. */
  route(layers: readonly BitGrid[], goal: Goal): Point[] {
    const { lattice, kernel } = this;
    let [column, row] = cellOf(lattice, this.forecast.from);
    return layers.slice(1).map((layer, index) => {
      const wanted = goal(index);
      const [goalColumn, goalRow] = wanted ? cellOf(lattice, wanted) : [column, row];
      const [fromColumn, fromRow] = [column, row];
      let least = Number.POSITIVE_INFINITY;
      for (let y = fromRow - kernel.length + 1; y < fromRow + kernel.length; y++) {
        const most = kernel[Math.abs(y - fromRow)];
        for (let x = fromColumn - most; x <= fromColumn + most; x++) {
          const cost = (x - goalColumn) * (x - goalColumn) + (y - goalRow) * (y - goalRow);
          if (cost < least && layer.has(x, y)) [least, column, row] = [cost, x, y];
        }
      }
      return placeOf(lattice, column, row);
    });
  }

  private startCell(): BitGrid {
    const grid = new BitGrid(this.lattice).add(...cellOf(this.lattice, this.forecast.from));
    grid.survey();
    return grid;
  }

  private crowdFor(outlook: Outlook, body: number): Crowd | undefined {
    if (!Crowd.isWorthwhile(outlook, body, this.lattice)) return undefined;
    this.crowd ??= new Crowd(this.lattice);
    return this.crowd.begin(outlook);
  }

  /** One tick. A slow bullet is tested in the player's frame, as a circle at each end of the tick; any other as its whole track. */
  private advance(from: BitGrid, to: BitGrid, outlook: Outlook, margin: number): boolean {
    const { flight } = this.forecast;
    const { speed } = flight;
    const { data, count } = outlook;
    const body = flight.hitRadius + margin + outlook.blur + STEERING_ERROR_PX;
    const open = this.open.fill();
    const circles: number[] = [];
    const crowd = this.crowdFor(outlook, body);
    let rows = 0;
    for (let at = 0, end = count * HAZARD_FLOATS; at < end; at += HAZARD_FLOATS) {
      if (crowd?.admit(data, at)) continue;
      const x0 = data[at];
      const y0 = data[at + 1];
      const x1 = data[at + 2];
      const y1 = data[at + 3];
      const radius = body + data[at + 4];
      if (!from.mayMeet(x0, y0, x1, y1, radius + 1.5 * speed + MOST_LOST_PX)) continue;
      const track = Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
      const asCircle = widened(radius, speed + track);
      if (data[at + 5] === 0 && track > MOST_LOST_PX && asCircle - radius < MOST_LOST_PX) {
        rows += from.removeDisc(x0, y0, asCircle);
        circles.push(x1, y1, asCircle);
      } else {
        rows += open.removeCapsule(x0, y0, x1, y1, widened(radius, speed));
      }
    }
    if (crowd) flight.work += WORK.word * crowd.removeFrom(open, widened(body + crowd.extent, speed));
    from.intersect(open);
    to.spreadFrom(from, this.kernel).intersect(open);
    for (let at = 0; at < circles.length; at += 3) {
      rows += to.removeDisc(circles[at], circles[at + 1], circles[at + 2]);
    }
    flight.work += WORK.hazard * count + WORK.row * rows + WORK.word * wordsIn(this.lattice);
    return to.survey();
  }
}

/** If both ends of a segment of this length are so far from something, all of it is `radius` from it. */
function widened(radius: number, length: number): number {
  return Math.sqrt(radius * radius + (length * length) / 4);
}
