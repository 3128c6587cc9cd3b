import { Refusal } from "../../engine/errors.ts";
import { Button, FULL_AXIS, type Game, type Input, type Scenario, type World } from "../../engine/game.ts";
import { createSimulation } from "../../engine/simulation.ts";
import type { Hazards, Simulation, Snapshot } from "../../engine/simulation-types.ts";
import { QUIET } from "../quiet.ts";
import type { PilotHooks, Point } from "../types.ts";
import { nearestEdge } from "./gap.ts";

/** Prices in units of work. Budgets count these and never time, so a search ends alike on every machine. */
export const WORK = { step: 4000, bullet: 12, task: 20, hazard: 15, row: 10, word: 12 } as const;

/** A game may start with the player shielded. This is how long we wait to see its real size. */
const LONGEST_SHIELD_TICKS = 600;

const NO_HAZARDS: Hazards = { data: new Float32Array(0), count: 0 };

/** Axes that move by (dx, dy) at this speed, or as far that way as it allows. */
function axesFor(dx: number, dy: number, speed: number): Omit<Input, "buttons"> {
  const scale = FULL_AXIS / Math.max(speed, Math.sqrt(dx * dx + dy * dy));
  return { moveX: Math.round(dx * scale) | 0, moveY: Math.round(dy * scale) | 0 };
}

/** A simulation whose player is steered by naming places, and which counts the work spent on it. */
export class Flight {
  readonly simulation: Simulation;
  readonly world: World;
  readonly speed: number;
  readonly hitRadius: number;
  readonly start: Snapshot;
  work = 0;
  /** Changes whenever the state does. */
  revision = 0;
  /** Whether a script read the player's position in the latest tick. */
  wasRead = false;
  /** False if the game shielded the player in the latest tick. */
  wasExposed = true;
  private readonly focusedSpeed: number;

  constructor(
    game: Game,
    scenario: Scenario,
    readonly hooks: PilotHooks,
  ) {
    this.simulation = createSimulation(game, scenario, QUIET);
    const { steering } = this.simulation;
    if (!steering) throw new Refusal(`The game "${game.id}" has no player to steer. Declare its \`steering\`.`);
    this.speed = steering.speed;
    this.focusedSpeed = steering.focusedSpeed;
    this.world = this.simulation.world;
    this.start = this.simulation.snapshot();
    const { player } = this.world;
    while (player.hitRadius === 0 && this.world.tick < LONGEST_SHIELD_TICKS && !this.isOver) this.step();
    this.hitRadius = player.hitRadius;
    this.restore(this.start);
  }

  get place(): Point {
    return [this.world.player.x, this.world.player.y];
  }

  get isOver(): boolean {
    return this.world.outcome !== "unfinished";
  }

  get topSpeed(): number {
    return Math.max(this.speed, this.focusedSpeed);
  }

  restore(snapshot: Snapshot): void {
    this.simulation.restore(snapshot);
    this.revision++;
  }

  /** Runs a tick, heading for `target` or standing still. Aiming at places keeps rounding from adding up. */
  step(target?: Point): Input {
    const { player } = this.world;
    const dx = target ? target[0] - player.x : 0;
    const dy = target ? target[1] - player.y : 0;
    const wanted = this.hooks.buttons?.(this.world) ?? 0;
    const buttons = dx * dx + dy * dy > this.focusedSpeed * this.focusedSpeed ? wanted & ~Button.focus : wanted;
    const input = { ...axesFor(dx, dy, buttons & Button.focus ? this.focusedSpeed : this.speed), buttons };
    this.play(input);
    return input;
  }

  /** As `step`, in a future that will be thrown away, where nothing can hurt the player. */
  glide(target?: Point): void {
    const { player } = this.world;
    const { hitRadius } = player;
    // Negative zero tells our shield from one that the game raises during the tick, which must stay.
    if (this.hooks.shield) this.hooks.shield(this.world);
    else player.hitRadius = -0;
    this.step(target);
    if (Object.is(player.hitRadius, -0)) player.hitRadius = hitRadius;
    this.wasExposed = hitRadius > 0 || this.hooks.shield !== undefined;
  }

  play(input: Input): void {
    const { tick, player } = this.world;
    const { hitRadius } = player;
    this.simulation.step(input);
    this.wasRead = this.simulation.inspector.playerReadAt >= tick;
    this.wasExposed = hitRadius > 0 || player.touching > 0;
    this.revision++;
    this.work += WORK.step + WORK.bullet * this.world.bullets.count + WORK.task * this.world.patterns.threads;
  }

  hazards(): Hazards {
    if (!this.wasExposed) return NO_HAZARDS;
    const hazards = this.simulation.inspector.hazards();
    this.work += WORK.hazard * hazards.count;
    return hazards;
  }

  /** The move of the latest tick. A jump, such as to a new life's start, sweeps nothing. */
  get lastMove(): [from: Point, to: Point] {
    const { x, y, dx, dy } = this.world.player;
    return [
      [x - dx, y - dy],
      [x, y],
    ];
  }

  /** How much the hit radius could have grown in the latest tick, up to `most`. It is below 0 after a touch. */
  clearance(most: number): number {
    const measured = nearestEdge(this.hazards(), ...this.lastMove, most + this.hitRadius + 1) - this.hitRadius;
    return Math.min(measured, this.world.player.touching > 0 ? -Number.MIN_VALUE : most);
  }
}
