/** `hailstorm/arena-worker`: the arena's worker, inlined, so that embedding a pattern needs no worker file. */
import ArenaWorker from "../arena/worker.ts?worker&inline";

export function createArenaWorker(): Worker {
  return new ArenaWorker();
}
