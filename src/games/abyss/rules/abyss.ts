/** Abyss, the shooter. docs/playing.md has its rules, and docs/levels.md its files. */
import { compilePatterns, defineGame } from "../../../api/game.ts";
import { directBoss, followBossEmitter } from "./boss.ts";
import { drawAbyss } from "./draw/draw.ts";
import { moveDrops } from "./drops.ts";
import { moveEnemies, reloadEnemies } from "./enemies.ts";
import type { Content } from "./level/content.ts";
import { contentOf } from "./level/read.ts";
import { controlPlayer, isHarmful, STEERING, settlePlayer, spreadBomb } from "./player.ts";
import { checkpointOf, makeProgress, startRun } from "./progress.ts";
import { ABYSS_ID } from "./protocol.ts";
import { runQueue } from "./queue.ts";
import { GLOBALS, Status, TABLES } from "./state.ts";
import { fireWeapons, landShots, steerDarts } from "./weapons.ts";

export const abyss = defineGame<typeof TABLES, typeof GLOBALS, Content>({
  id: ABYSS_ID,
  version: 1,
  tables: TABLES,
  globals: GLOBALS,
  steering: STEERING,

  load(scenario) {
    const content = contentOf(scenario);
    const enemies = content.levels
      .flatMap(({ waves }) => waves)
      .reduce((most, wave) => Math.max(most, wave.objects), 1);
    return {
      data: content,
      field: content.levels[0].field,
      patterns: compilePatterns(content.patterns, scenario.files),
      rows: { enemies },
      shapes: TABLES.drops.capacity + 2 * enemies + 1024,
    };
  },

  init: startRun,

  step(world, input) {
    controlPlayer(world, input);
    reloadEnemies(world);
    if (world.globals.status === Status.fighting) runQueue(world);
    moveEnemies(world);

    const grazesBefore = world.player.grazes;
    world.advance();
    followBossEmitter(world);

    world.space.insert(world.tables.enemies);
    landShots(world);
    spreadBomb(world);
    steerDarts(world);
    settlePlayer(world, world.player.grazes - grazesBefore);
    fireWeapons(world);
    moveDrops(world);
    directBoss(world);
    makeProgress(world);
  },

  draw: drawAbyss,
  checkpoint: checkpointOf,

  obstacles(world, report) {
    const { x, y, dx, dy, radius, count } = world.tables.enemies;
    for (let row = 0; row < count; row++) {
      if (isHarmful(world, row)) report(x[row], y[row], dx[row], dy[row], radius[row]);
    }
  },
});
