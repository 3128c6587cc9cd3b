import { type Frame, Header, ROW_SPRITES } from "../engine/frame.ts";

/** A serial that no row of a simulation has. */
const NOTHING = 0;

/** Takes the rows of bullets from `from` up to `to` to the GPU. `dressed` says whether their dress must go too. */
export type RowUpload = (frame: Frame, from: number, to: number, dressed: boolean) => void;

/**
 * Knows which rows of bullets the GPU holds. It compares each frame with those, never with the frame before, so frames
 * may be dropped, repeated or come out of order.
 */
export class HeldRows {
  /** Rows in use in the latest frame. */
  count = 0;
  /** Whether any of them has a dressed sprite. */
  dressed = false;
  /** For each, the ticks from the positions that the GPU holds to the frame's own. */
  readonly ages: Float32Array<ArrayBuffer>;
  private readonly serials: Int32Array;
  private readonly stamps: Int32Array;
  private run: number | undefined;

  constructor(mostSprites: number) {
    const rows = Math.ceil(mostSprites / ROW_SPRITES);
    this.ages = new Float32Array(rows);
    this.serials = new Int32Array(rows);
    this.stamps = new Int32Array(rows);
  }

  /** The GPU has lost them. */
  forget(): void {
    this.run = undefined;
  }

  /** Serials mean something only within one `run`. With none, every row is uploaded. */
  update(frame: Frame, run: number | undefined, upload: RowUpload): void {
    const { header, rows } = frame;
    const { serials, stamps, ages } = this;
    if (run === undefined || run !== this.run) serials.fill(NOTHING);
    this.run = run;
    this.count = Math.min(Math.ceil(header[Header.sprites] / ROW_SPRITES), serials.length);
    this.dressed = false;
    let from = 0;
    let dressed = false;
    for (let row = 0; row < this.count; row++) {
      const serial = rows.serials[row];
      this.dressed ||= rows.dressed[row] !== 0;
      if (serial !== NOTHING && serial === serials[row]) {
        if (from < row) upload(frame, from, row, dressed);
        from = row + 1;
        dressed = false;
      } else {
        serials[row] = serial;
        stamps[row] = serial === NOTHING ? header[Header.tick] : rows.stamps[row];
        dressed ||= rows.dressed[row] !== 0;
      }
      ages[row] = header[Header.tick] - stamps[row];
    }
    if (from < this.count) upload(frame, from, this.count, dressed);
  }
}
