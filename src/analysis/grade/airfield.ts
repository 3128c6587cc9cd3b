/** Flies simulated players through one scenario, one after another, and records what hits them. */
import { arena } from "../../arena/arena.ts";
import { Refusal, suggest } from "../../engine/errors.ts";
import { Button, type Input, type Scenario } from "../../engine/game.ts";
import { createSimulation } from "../../engine/simulation.ts";
import type { Simulation, Snapshot } from "../../engine/simulation-types.ts";
import { QUIET } from "../quiet.ts";
import type { Point } from "../types.ts";
import { totalOf } from "../wording.ts";
import { Film } from "./glimpse.ts";
import { holdInquest, touchesObstacle } from "./inquest.ts";
import type { Keys } from "./plans.ts";
import { type Ship, SimulatedPlayer } from "./player.ts";
import { LIMITS, type Limits, SKILLS } from "./skills.ts";
import type { GradedFlight, GradeSettings, Hit } from "./types.ts";

const SAFE_TICKS_AFTER_A_HIT = 60;
/** Among more bullets than this, a picture holds only those that could come near. */
const CROWD = 8000;
const CROWD_RANGE_PX = 200;
const CROWD_LEAD_TICKS = 60;
/** Until the game shows the player's real size: it may start with a shield up. */
const USUAL_HIT_RADIUS = 2.5;
/** Prices in units of work, of roughly a nanosecond. A budget counts these, so it ends alike on every machine. */
const WORK = { tick: 12_000, bullet: 8, seen: 26, task: 30, step: 5, interpretedStep: 150 } as const;
const PROGRESS_PERIOD = 30;

type Pilot = Pick<SimulatedPlayer, "act">;
type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

export class Airfield {
  private readonly limits: Limits;
  private tickWork = 0;
  private readonly simulation: Simulation;
  private readonly start: Snapshot;
  private readonly film: Film;
  private readonly firstShip: Ship;

  constructor(
    private readonly scenario: Scenario,
    private readonly settings: GradeSettings,
  ) {
    const { game = arena, skill = "regular" } = settings;
    if (!SKILLS.includes(skill)) throw new Refusal(`There is no skill "${skill}". ${suggest(String(skill), SKILLS)}`);
    if (!game.steering) throw new Refusal(`The game "${game.id}" has no player to steer. Declare its \`steering\`.`);
    this.limits = LIMITS[skill];
    this.simulation = createSimulation(game, scenario, { ...QUIET, profile: true });
    this.start = this.simulation.snapshot();
    this.film = new Film(this.limits.reaction + 1);
    const { player, field } = this.simulation.world;
    const { speed, focusedSpeed } = game.steering;
    const size = { width: field.width, height: field.height };
    this.firstShip = { x: player.x, y: player.y, field: size, hitRadius: USUAL_HIT_RADIUS, speed, focusedSpeed };
  }

  /** Spent on all flights so far. */
  get work(): number {
    const { steps, interpreted = [] } = this.simulation.inspector.profile();
    return this.tickWork + WORK.step * totalOf(steps) + WORK.interpretedStep * totalOf(interpreted);
  }

  /** The same number always gives the same flight. */
  fly(
    flight: number,
    onTick?: (tick: number) => void,
    pilot: Pilot = new SimulatedPlayer(this.limits, flight),
  ): GradedFlight {
    const { simulation, film, settings, limits } = this;
    const { world } = simulation;
    const { player } = world;
    const ship: Mutable<Ship> = { ...this.firstShip };
    const home: Point = [ship.x, ship.y];
    const inputs: Input[] = [];
    const hits: Hit[] = [];
    let safeUntil = settings.leadInTicks ?? 0;
    simulation.restore(this.start);
    film.clear(home);
    while (world.tick < settings.ticks && world.outcome === "unfinished") {
      const keys = pilot.act(film.aged(limits.reaction), film.aged(limits.reaction + 1), ship);
      const buttons = ((settings.buttons?.(world) ?? 0) & ~Button.focus) | (keys.focus ? Button.focus : 0);
      const input = { moveX: keys.moveX, moveY: keys.moveY, buttons };
      const isExposed = player.hitRadius > 0;
      if (isExposed) ship.hitRadius = player.hitRadius;
      inputs.push(input);
      simulation.step(input);
      this.feelMove(ship, keys);
      this.takePicture(home);
      if (world.tick % PROGRESS_PERIOD === 0) onTick?.(world.tick);
      if (world.tick <= safeUntil) continue;
      if (player.touching === 0 && !(isExposed && touchesObstacle(film.aged(0), player, ship.hitRadius))) continue;
      hits.push(this.describeHit(flight, ship.hitRadius));
      safeUntil = world.tick + SAFE_TICKS_AFTER_A_HIT;
    }
    return { inputs, hits };
  }

  /** A game may give its ships speeds of their own, which a player learns by moving. */
  private feelMove(ship: Mutable<Ship>, keys: Keys): void {
    const { x, y, dx, dy } = this.simulation.world.player;
    ship.x = x;
    ship.y = y;
    const isFree = x > 0 && y > 0 && x < ship.field.width && y < ship.field.height;
    if (!isFree || (keys.moveX === 0 && keys.moveY === 0) || (dx === 0 && dy === 0)) return;
    ship[keys.focus ? "focusedSpeed" : "speed"] = Math.sqrt(dx * dx + dy * dy);
  }

  private takePicture(home: Point): void {
    const { world, inspector } = this.simulation;
    const { count } = world.bullets;
    const glimpse = this.film.advance();
    const range = count > CROWD ? CROWD_RANGE_PX : Number.POSITIVE_INFINITY;
    inspector.look({ x: world.player.x, y: world.player.y, range, ticks: CROWD_LEAD_TICKS }, glimpse);
    glimpse.home = this.settings.prefer?.(world) ?? home;
    this.tickWork += WORK.tick + WORK.bullet * count + WORK.seen * glimpse.count + WORK.task * world.patterns.threads;
  }

  private describeHit(flight: number, hitRadius: number): Hit {
    const { world, inspector, game } = this.simulation;
    const { sites, lastHitFrom } = inspector;
    const named = lastHitFrom ? sites.indexOf(lastHitFrom) : -1;
    const { site, unfair } = holdInquest(this.film, world.player, hitRadius, named, this.limits.reaction);
    const { file = this.scenario.entry ?? game.id, line = 1 } = sites[site] ?? {};
    return { flight, tick: world.tick, x: world.player.x, y: world.player.y, file, line, unfair };
  }
}
