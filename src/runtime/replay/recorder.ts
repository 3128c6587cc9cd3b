import { Refusal } from "../../engine/errors.ts";
import type { Frame } from "../../engine/frame.ts";
import { type Command, type Input, NO_INPUT } from "../../engine/game.ts";
import type { Simulation, Snapshot } from "../../engine/simulation-types.ts";
import { countBefore, Recording } from "./recording.ts";
import { headerFor, packInput, type Replay, unpackInput } from "./replay.ts";

const HASH_EVERY_TICKS = 60;
/** A hash visits every bullet, so a crowded field gets one in ten. */
const CROWDED_BULLETS = 20_000;

/**
 * Steps a simulation, writing down what it is given, and plays that back. After `simulation.restore`, the next `step`
 * or `command` records over all that followed.
 */
export class Recorder {
  /** The first tick at which playing back gave another hash than the recorded one. */
  desyncTick: number | undefined;
  private readonly input = { ...NO_INPUT };

  /** `simulation` must not have run yet, nor been given a command. */
  constructor(
    readonly simulation: Simulation,
    /** @deprecated How a recorder keeps its run, which may change. Use `finish`, `verifyReplay` or `mount`. */
    readonly recording = new Recording(headerFor(simulation.game, simulation.world.scenario)),
  ) {
    if (simulation.world.tick > 0 || simulation.wasCommanded) {
      throw new Refusal(
        `This simulation has already run, to tick ${simulation.world.tick}, and a replay must hold a run from its start. ` +
          "Make the Recorder before the first `step` or `command`.",
      );
    }
    this.arrive();
  }

  step(input: Input = NO_INPUT, frame?: Frame): void {
    const { simulation, recording } = this;
    const { tick, bullets } = simulation.world;
    recording.truncate(tick);
    const every = bullets.count > CROWDED_BULLETS ? 10 * HASH_EVERY_TICKS : HASH_EVERY_TICKS;
    if (tick > 0 && tick % every === 0 && recording.hashAt(tick) === undefined) {
      recording.hashes.push({ tick, hash: simulation.hash() });
    }
    // The game gets the input as it will be stored, so that one out of range cannot play back differently.
    const packed = packInput(input);
    simulation.step(unpackInput(packed, this.input), frame);
    recording.addInput(packed);
  }

  command(command: Command): void {
    const stored: Command = [command[0] | 0, command[1] | 0, command[2] | 0, command[3] | 0];
    this.recording.truncate(this.simulation.world.tick);
    this.simulation.command(stored);
    this.recording.addCommand(stored);
  }

  /** Plays the next recorded tick, then the commands that followed it. `afterEach` can read the events of each. */
  playBack(frame?: Frame, afterEach?: () => void): void {
    const { simulation } = this;
    simulation.step(unpackInput(this.recording.inputAt(simulation.world.tick), this.input), frame);
    afterEach?.();
    if (this.arrive(afterEach) && frame) simulation.publish(frame);
  }

  /** Goes back to tick 0. `origin` is a snapshot from before this recorder was made. */
  restart(origin: Snapshot): void {
    this.simulation.restore(origin);
    this.arrive();
  }

  /** The run up to the simulation's present tick. */
  finish(): Replay {
    this.recording.truncate(this.simulation.world.tick);
    return this.recording.toReplay(this.simulation.hash());
  }

  /** Gives this tick's commands and checks its hash. Returns whether there were any commands. */
  private arrive(afterEach?: () => void): boolean {
    const { simulation, recording } = this;
    const { tick } = simulation.world;
    const first = countBefore(recording.commands, tick);
    const end = countBefore(recording.commands, tick + 1);
    for (let i = first; i < end; i++) {
      simulation.command(recording.commands[i].command);
      afterEach?.();
    }
    const expected = this.desyncTick === undefined ? recording.hashAt(tick) : undefined;
    if (expected !== undefined && expected !== simulation.hash()) this.desyncTick = tick;
    return end > first;
  }
}
