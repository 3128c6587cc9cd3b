import { type Frame, Header, ROW_SPRITES } from "../engine/frame.ts";

/** A serial that no row of a simulation has. */
const NOTHING = 0;

/**
 * Knows which rows of bullets the GPU holds. It compares each frame with those, never with the frame before, so frames
 * may be dropped, repeated or come out of order.
 */
export class HeldRows {
  /** Rows in use in the latest frame. */
  count = 0;
  /** Whether any of them has a dressed sprite. */
  dressed = false;
  /** The stretches of rows to upload for that frame: a first row, and the row after the last. */
  readonly changed: Int32Array;
  changedLength = 0;
  /** For each row, the ticks from the positions that the GPU holds to the frame's own. */
  readonly ages: Float32Array<ArrayBuffer>;
  private readonly serials: Int32Array;
  private readonly stamps: Int32Array;
  private run: number | undefined;

  constructor(mostSprites: number) {
    const rows = Math.ceil(mostSprites / ROW_SPRITES);
    this.ages = new Float32Array(rows);
    this.changed = new Int32Array(rows + 1);
    this.serials = new Int32Array(rows);
    this.stamps = new Int32Array(rows);
  }

  /** The GPU has lost them. */
  forget(): void {
    this.run = undefined;
  }

  /** The caller must upload what is then `changed`. Serials compare only within one `run`: with none, all have. */
  update(frame: Frame, run: number | undefined): void {
    const { header, rows } = frame;
    const { serials, stamps, ages } = this;
    if (run === undefined || run !== this.run) serials.fill(NOTHING);
    this.run = run;
    this.count = Math.min(Math.ceil(header[Header.sprites] / ROW_SPRITES), serials.length);
    this.dressed = false;
    this.changedLength = 0;
    for (let row = 0; row < this.count; row++) {
      const serial = rows.serials[row];
      this.dressed ||= rows.dressed[row] !== 0;
      if (serial === NOTHING || serial !== serials[row]) {
        serials[row] = serial;
        stamps[row] = serial === NOTHING ? header[Header.tick] : rows.stamps[row];
        this.addChanged(row);
      }
      ages[row] = header[Header.tick] - stamps[row];
    }
  }

  private addChanged(row: number): void {
    const { changed } = this;
    if (this.changedLength === 0 || changed[this.changedLength - 1] !== row) {
      changed[this.changedLength] = row;
      this.changedLength += 2;
    }
    changed[this.changedLength - 1] = row + 1;
  }
}
