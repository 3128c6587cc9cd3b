import type { Command, Json } from "../../engine/game.ts";
import type { Replay, ReplayChunk, ReplayHeader, TimedCommand, TimedHash } from "./replay.ts";

/** Over 18 minutes, so that most runs never grow the array. */
const FIRST_ROOM_TICKS = 65_536;

/** How many of these, which are in order, come before `tick`. */
export function countBefore(items: readonly { readonly tick: number }[], tick: number): number {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (items[middle].tick < tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A replay that is still being written. It grows at its end, and can be cut back. */
export class Recording {
  ticks = 0;
  speed = 1;
  readonly commands: TimedCommand[] = [];
  readonly hashes: TimedHash[] = [];
  private inputs = new Int32Array(FIRST_ROOM_TICKS);
  /** How much of each list the chunks taken so far have right. */
  private readonly saved = { inputs: 0, commands: 0, hashes: 0 };

  constructor(readonly header: ReplayHeader) {}

  /** A recording that goes on from `replay`'s inputs and commands. */
  static from(replay: Replay, header: ReplayHeader, hashes: readonly TimedHash[]): Recording {
    const recording = new Recording(header);
    for (const packed of replay.inputs) recording.addInput(packed);
    for (const command of replay.commands) recording.commands.push(command);
    for (const hash of hashes) recording.hashes.push(hash);
    recording.speed = replay.speed;
    return recording;
  }

  inputAt(tick: number): number {
    return this.inputs[tick];
  }

  addInput(packed: number): void {
    if (this.ticks === this.inputs.length) {
      const larger = new Int32Array(2 * this.ticks);
      larger.set(this.inputs);
      this.inputs = larger;
    }
    this.inputs[this.ticks++] = packed;
  }

  addCommand([kind, a, b, c]: Command): void {
    this.forgetHashesFrom(this.ticks);
    this.commands.push({ tick: this.ticks, command: [kind, a, b, c] });
  }

  hashAt(tick: number): string | undefined {
    const found = this.hashes.at(countBefore(this.hashes, tick));
    return found?.tick === tick ? found.hash : undefined;
  }

  /** Keeps the first `ticks` ticks, and the commands given up to the end of them. */
  truncate(ticks: number): void {
    if (ticks >= this.ticks) return;
    const { saved, commands } = this;
    this.ticks = ticks;
    commands.length = countBefore(commands, ticks + 1);
    saved.inputs = Math.min(saved.inputs, ticks);
    saved.commands = Math.min(saved.commands, commands.length);
    this.forgetHashesFrom(ticks + 1);
  }

  /** `finalHash` is the state at the end, if it is known. */
  toReplay(finalHash?: string): Replay {
    const { ticks, speed } = this;
    const hashes = [...this.hashes];
    if (finalHash !== undefined && this.hashAt(ticks) === undefined) hashes.push({ tick: ticks, hash: finalHash });
    const inputs = new Uint32Array(this.inputs.subarray(0, ticks));
    return { ...this.header, inputs, commands: [...this.commands], hashes, speed };
  }

  /** The first chunk holds all that was recorded before it. */
  takeChunk(checkpoint: Json): ReplayChunk {
    const { saved, ticks, commands, hashes, speed } = this;
    const chunk: ReplayChunk = {
      inputsFrom: saved.inputs,
      inputs: Array.from(this.inputs.subarray(saved.inputs, ticks), (packed) => packed >>> 0),
      commandsFrom: saved.commands,
      commands: commands.slice(saved.commands),
      hashesFrom: saved.hashes,
      hashes: hashes.slice(saved.hashes),
      speed,
      checkpoint,
    };
    Object.assign(saved, { inputs: ticks, commands: commands.length, hashes: hashes.length });
    return chunk;
  }

  private forgetHashesFrom(tick: number): void {
    this.hashes.length = countBefore(this.hashes, tick);
    this.saved.hashes = Math.min(this.saved.hashes, this.hashes.length);
  }
}
