/** From wave to wave and level to level, and where a run starts. */
import { chosenShip, wholeIn } from "./choices.ts";
import { openDialogue } from "./dialogue.ts";
import { turnBulletsIntoPoints } from "./drops.ts";
import { placePlayer } from "./player.ts";
import {
  AbyssEvent,
  Alone,
  Banner,
  type Checkpoint,
  DIFFICULTIES,
  FULL_HEALTH,
  MAX_BOMBS,
  MAX_LIVES,
  MAX_POWER,
  NORMAL,
} from "./protocol.ts";
import { isWaveOver } from "./queue.ts";
import { type Abyss, BossStatus, earn, levelOf, Status, showBanner } from "./state.ts";

export const LEVEL_CLEAR_TICKS = 270;
const STAIN_TICKS = 40;
const GAME_OVER_TICKS = 75;
const PRACTICE_OVER_TICKS = 60;
const POINTS_FOR_A_LIFE = 20_000;
const POINTS_FOR_A_BOMB = 5000;
const POWER_GATHERED_IN_A_WAVE = 2;

function startWave(world: Abyss, wave: number): void {
  const { globals } = world;
  globals.wave = wave;
  globals.waveTick = 0;
  globals.nextAction = 0;
  globals.savedScore = world.score;
  globals.savedLives = globals.lives;
  globals.savedHealth = globals.health;
  globals.savedSpareHealth = globals.spareHealth;
  globals.savedBombs = globals.bombs;
  globals.savedPower = globals.power;
  openDialogue(world);
}

function startLevel(world: Abyss, level: number, wave: number): void {
  const { globals } = world;
  globals.level = level;
  globals.status = Status.fighting;
  globals.statusTick = 0;
  if (wave === 0) showBanner(world, Banner.level, 180);
  world.effects.emit(AbyssEvent.levelStart, 0, 0, level);
  startWave(world, wave);
}

export function checkpointOf({ globals }: Abyss): Checkpoint {
  return {
    level: globals.level,
    wave: globals.wave,
    score: globals.savedScore,
    lives: globals.savedLives,
    health: globals.savedHealth,
    spareHealth: globals.savedSpareHealth,
    bombs: globals.savedBombs,
    power: globals.savedPower,
  };
}

export function startRun(world: Abyss): void {
  const { globals, data } = world;
  const { options, checkpoint, rank = DIFFICULTIES[NORMAL].rank } = world.scenario;
  const hardest = DIFFICULTIES.length - 1;
  globals.difficulty = wholeIn(options, "difficulty", 0, hardest, Math.ceil(rank * hardest - 0.5));
  globals.ship = chosenShip(world.scenario, data);
  globals.bombsPerLife = wholeIn(options, "bombs", 0, MAX_BOMBS, 3);

  const start = checkpoint ?? options;
  const level = wholeIn(start, "level", 0, data.levels.length - 1, 0);
  const wave = wholeIn(start, "wave", 0, data.levels[level].waves.length - 1, 0);
  globals.firstPhase = wholeIn(start, "phase", 0, 1000, 0);
  if (options?.alone === 1) {
    globals.alone = options.phase !== undefined && data.levels[level].waves[wave].boss ? Alone.phase : Alone.wave;
  }
  globals.lives = wholeIn(start, "lives", 1, MAX_LIVES, 3);
  globals.bombs = wholeIn(start, "bombs", 0, MAX_BOMBS, 3);
  globals.power = wholeIn(start, "power", 0, MAX_POWER, data.levels[level].power + POWER_GATHERED_IN_A_WAVE * wave);
  globals.health = wholeIn(checkpoint, "health", 1, FULL_HEALTH, FULL_HEALTH);
  globals.spareHealth = wholeIn(checkpoint, "spareHealth", 0, FULL_HEALTH - 1, 0);
  world.score = wholeIn(checkpoint, "score", 0, Number.MAX_SAFE_INTEGER, 0);
  startLevel(world, level, wave);
  placePlayer(world);
}

function endWave(world: Abyss): void {
  const { globals } = world;
  globals.firstPhase = 0;
  if (globals.alone !== Alone.no) {
    turnBulletsIntoPoints(world);
    globals.status = Status.practiceOver;
    globals.statusTick = 0;
    return;
  }
  if (globals.wave + 1 < levelOf(world).waves.length) {
    startWave(world, globals.wave + 1);
    return;
  }
  const bonus = globals.lives * POINTS_FOR_A_LIFE + globals.bombs * POINTS_FOR_A_BOMB;
  earn(world, "pointsFromLevels", bonus);
  turnBulletsIntoPoints(world);
  globals.status = Status.levelClear;
  globals.statusTick = 0;
  showBanner(world, Banner.levelClear, LEVEL_CLEAR_TICKS - 50, bonus);
  world.effects.emit(AbyssEvent.levelClear, 0, 0, bonus);
}

export function makeProgress(world: Abyss): void {
  const { globals } = world;
  globals.statusTick++;
  if (globals.bannerTicksLeft > 0 && --globals.bannerTicksLeft === 0) globals.banner = Banner.none;
  globals.tremor = Math.max(0, globals.tremor * 0.9 - 0.05);
  // The dive to the next level.
  globals.descent += ((globals.status === Status.levelClear ? 12 : 1) - globals.descent) / 40;
  globals.depth += globals.descent;
  const staining = globals.bossStatus === BossStatus.attacking ? 1 : -1;
  globals.stain = Math.max(0, Math.min(1, globals.stain + staining / STAIN_TICKS));

  if (globals.status === Status.gameOver) {
    if (globals.statusTick >= GAME_OVER_TICKS) world.outcome = "lost";
  } else if (globals.status === Status.practiceOver) {
    if (globals.statusTick >= PRACTICE_OVER_TICKS) world.outcome = "won";
  } else if (globals.status === Status.fighting) {
    // A fatal hit is settled first, so that no checkpoint holds a dying player.
    if (isWaveOver(world) && globals.health > 0) endWave(world);
  } else if (globals.statusTick >= LEVEL_CLEAR_TICKS) {
    if (globals.level + 1 < world.data.levels.length) startLevel(world, globals.level + 1, 0);
    else world.outcome = "won";
  }
}
