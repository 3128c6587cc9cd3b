/** `hailstorm/arena-worker`: the arena's worker, inlined, so that embedding a pattern needs no worker file. */
import ArenaWorker from "../arena/worker.ts?worker&inline";
import { binaryUrl } from "../script/interpreter/binary.ts";

export function createArenaWorker(): Worker {
  // An inlined worker cannot find the interpreter's file by itself.
  return new ArenaWorker({ name: binaryUrl() });
}
