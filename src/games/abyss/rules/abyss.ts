/** Abyss, the shooter. docs/playing.md has its rules, and docs/levels.md its files. */
import { compilePatterns, defineGame, type Scenario, type Setup } from "../../../api/game.ts";
import { informPatterns, reloadEnemies } from "./attacks.ts";
import { directBoss, followBossEmitter } from "./boss.ts";
import { chosenShip, densityOf } from "./choices.ts";
import { awaitDialogue, isTalking, obey } from "./dialogue.ts";
import { drawAbyss } from "./draw/draw.ts";
import { countTiles } from "./draw/tiles.ts";
import { moveDrops } from "./drops.ts";
import { moveEnemies } from "./enemies.ts";
import type { Content } from "./level/content.ts";
import { contentOf } from "./level/read.ts";
import { STOCK_SHIP_FILES } from "./level/ships.ts";
import { controlPlayer, isHarmful, STEERING, settlePlayer, spreadBomb } from "./player.ts";
import { checkpointOf, makeProgress, startRun } from "./progress.ts";
import { ABYSS_ID } from "./protocol.ts";
import { runQueue } from "./queue.ts";
import { answerSignals, MAX_SPAWNED } from "./signals.ts";
import { GLOBALS, Status, TABLES } from "./state.ts";
import { armShip, fireGuns, guideShots, landShots } from "./weapons.ts";

const DEFAULT_CAPACITY = 262_144;

function load(scenario: Scenario): Setup<Content> {
  const content = contentOf(scenario);
  const { levels, ships, images } = content;
  const most = (numbers: number[]): number => numbers.reduce((a, b) => Math.max(a, b), 1);
  const spawned = levels.some(({ reactions }) => reactions.length > 0) ? MAX_SPAWNED : 0;
  const enemies = spawned + most(levels.flatMap(({ waves }) => waves.map(({ objects }) => objects)));
  const bullets = Math.ceil(densityOf(scenario) * most(levels.map(({ capacity = 0 }) => capacity)));
  const { speed, focusedSpeed } = ships[chosenShip(scenario, content)];
  return {
    data: content,
    field: levels[0].field,
    capacity: Math.max(DEFAULT_CAPACITY, bullets),
    steering: { speed, focusedSpeed },
    patterns: compilePatterns(content.patterns, { ...scenario.files, ...STOCK_SHIP_FILES }),
    images,
    rows: { enemies },
    shapes: TABLES.drops.capacity + 2 * enemies + most(levels.map(countTiles)) + 1024,
  };
}

export const abyss = defineGame<typeof TABLES, typeof GLOBALS, Content>({
  id: ABYSS_ID,
  version: 1,
  tables: TABLES,
  globals: GLOBALS,
  steering: STEERING,

  load,
  init: startRun,

  step(world, input) {
    controlPlayer(world, input);
    reloadEnemies(world);
    awaitDialogue(world);
    if (world.globals.status === Status.fighting && !isTalking(world)) runQueue(world);
    moveEnemies(world);
    informPatterns(world);
    armShip(world);

    const grazesBefore = world.player.grazes;
    world.advance();
    followBossEmitter(world);
    answerSignals(world);

    world.space.insert(world.tables.enemies);
    landShots(world);
    spreadBomb(world);
    guideShots(world);
    settlePlayer(world, world.player.grazes - grazesBefore);
    fireGuns(world);
    moveDrops(world);
    directBoss(world);
    makeProgress(world);
  },

  command: obey,
  draw: drawAbyss,
  checkpoint: checkpointOf,

  obstacles(world, report) {
    const { x, y, dx, dy, radius, count } = world.tables.enemies;
    for (let row = 0; row < count; row++) {
      if (isHarmful(world, row)) report(x[row], y[row], dx[row], dy[row], radius[row]);
    }
  },
});
