/** A level's enemy types: their sprites, their phases, and what their patterns' signals do. */
import { suggest } from "../../../../api/game.ts";
import { SPRITES, type Sprite } from "../sprites.ts";
import {
  type Attack,
  type EnemyType,
  NO_PATTERN,
  NO_REACTIONS,
  type Params,
  type Phase,
  type Reaction,
  type Reactions,
} from "./content.ts";
import { readMusic, readSprite } from "./looks.ts";
import { faultAt, type Reading, type Spot, within } from "./reading.ts";
import type { EnemyFile, LevelFile, ReactionFile } from "./schema.ts";

const GIVEN_BY_THE_GAME = ["health", "timeLeft"];

export interface LevelContext {
  readonly reading: Reading;
  readonly root: Spot;
  readonly file: LevelFile;
  /** Both grow as the level is read. */
  readonly attacks: Attack[];
  readonly reactions: Reactions[];
}

type PhaseFile = NonNullable<EnemyFile["phases"]>[number];
type Handlers = Readonly<Record<string, ReactionFile>> | undefined;

export function findType({ file }: LevelContext, spot: Spot, name: string): number {
  const names = Object.keys(file.enemies);
  if (names.includes(name)) return names.indexOf(name);
  const fix = names.length > 0 ? suggest(name, names) : 'Describe it under "enemies".';
  throw faultAt(spot, `there is no enemy "${name}". ${fix}`);
}

export function readParams({ reading }: LevelContext, spot: Spot, params: Params = {}): Params {
  for (const name of GIVEN_BY_THE_GAME.filter((each) => Object.hasOwn(params, each))) {
    reading.faults.push(faultAt(within(spot, "params", name), `the game itself sets "${name}". Choose another name.`));
  }
  return params;
}

/** Returns its index in the level. */
export function addAttack(context: LevelContext, attack: Attack): number {
  return context.attacks.push(attack) - 1;
}

/** A missing pattern is noted as a fault, so the number that stands in for it is never used. */
export function findPattern({ reading }: LevelContext, spot: Spot, name: string): number {
  return reading.attempt(() => reading.pattern(within(spot, "pattern"), name)) ?? 0;
}

function readReaction(context: LevelContext, spot: Spot, reaction: ReactionFile): Reaction {
  if (reaction.do !== "spawn") return reaction;
  const type = findType(context, within(spot, "enemy"), reaction.enemy);
  if (context.file.enemies[reaction.enemy].phases) {
    throw faultAt(within(spot, "enemy"), `"${reaction.enemy}" is a boss, which cannot be spawned. Give it a wave.`);
  }
  return { ...reaction, type };
}

/** The index of these reactions, on top of those `inherited`. */
function readReactions(context: LevelContext, spot: Spot, on: Handlers, inherited: number): number {
  if (on === undefined) return inherited;
  const reactions = new Map(inherited === NO_REACTIONS ? [] : context.reactions[inherited]);
  for (const [name, reaction] of Object.entries(on)) {
    context.reading.attempt(() => reactions.set(name, readReaction(context, within(spot, "on", name), reaction)));
  }
  return context.reactions.push(reactions) - 1;
}

function spriteOf({ reading }: LevelContext, spot: Spot, enemy: EnemyFile): Sprite {
  const sprite = readSprite(reading, within(spot, "sprite"), enemy.sprite);
  for (const [index, pose] of (enemy.frames ?? []).entries()) {
    if (pose < sprite.poses) continue;
    const name = typeof enemy.sprite === "string" ? `"${enemy.sprite}"` : "this sprite";
    throw faultAt(within(spot, "frames", index), `${name} has no pose ${pose}. Give 0 to ${sprite.poses - 1}.`);
  }
  const chosen = <T>(all: readonly T[]): readonly T[] => enemy.frames?.map((pose) => all[pose]) ?? all;
  return {
    ...sprite,
    width: sprite.width * enemy.scale,
    height: sprite.height * enemy.scale,
    frames: chosen(sprite.frames),
    trims: sprite.trims && chosen(sprite.trims),
    period: enemy.framePeriod ?? sprite.period,
    periods: enemy.framePeriod === undefined ? sprite.periods && chosen(sprite.periods) : undefined,
  };
}

function readPhase(context: LevelContext, spot: Spot, phase: PhaseFile, boss: Attack): Phase {
  const { reading, file } = context;
  const { music } = phase;
  return {
    title: phase.title,
    attack: addAttack(context, {
      pattern: findPattern(context, spot, phase.pattern),
      firePeriod: phase.firePeriod ?? 0,
      params: { ...boss.params, ...readParams(context, spot, phase.params) },
      reactions: readReactions(context, spot, phase.on, boss.reactions),
    }),
    health: phase.health ?? 0,
    ticks: phase.ticks,
    bonus: phase.bonus,
    x: phase.from?.[0] ?? file.field.width / 2,
    y: phase.from?.[1] ?? file.field.height / 4,
    drops: phase.drops,
    music: music && reading.attempt(() => readMusic(reading, within(spot, "music"), music)),
  };
}

export function readEnemyType(context: LevelContext, name: string): EnemyType {
  const enemy = context.file.enemies[name];
  const spot = within(context.root, "enemies", name);
  const sprite = context.reading.attempt(() => spriteOf(context, spot, enemy)) ?? SPRITES.jelly;
  const attack: Attack = {
    pattern: enemy.pattern === undefined ? NO_PATTERN : findPattern(context, spot, enemy.pattern),
    firePeriod: enemy.firePeriod ?? 0,
    params: readParams(context, spot, enemy.params),
    reactions: readReactions(context, spot, enemy.on, NO_REACTIONS),
  };
  return {
    title: enemy.title ?? name,
    sprite,
    radius: enemy.radius ?? Math.max(1, Math.round(0.36 * Math.min(sprite.width, sprite.height))),
    health: enemy.health,
    endurance: enemy.endurance,
    damage: enemy.damage,
    score: enemy.score,
    attack: addAttack(context, attack),
    drops: enemy.drops,
    entrance: enemy.entrance,
    phases: (enemy.phases ?? []).map((phase, i) => readPhase(context, within(spot, "phases", i), phase, attack)),
  };
}
