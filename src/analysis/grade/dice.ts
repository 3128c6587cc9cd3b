import { drawAt, STREAM_STEP, scramble } from "../../engine/math/random.ts";

/** A simulated player's own random stream, which the pattern's never touches. */
export class Dice {
  private counter: number;

  constructor(flight: number) {
    this.counter = scramble(0x51ed270b + flight);
  }

  /** In [0, 1). */
  uniform(): number {
    this.counter = (this.counter + STREAM_STEP) | 0;
    return drawAt(this.counter);
  }

  /** Bell-shaped, with mean 0 and deviation 1. Plain sums give the same bits in every engine. */
  normal(): number {
    return 2 * (this.uniform() + this.uniform() + this.uniform()) - 3;
  }
}
