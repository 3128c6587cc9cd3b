/** Perimeter, the tower defence. */
import { defineGame, type Scenario, type Setup } from "../../../api/game.ts";
import { restoreCheckpoint, saveCheckpoint } from "./checkpoint.ts";
import { obey } from "./commands.ts";
import { moveCreeps, settleCreeps } from "./creeps.ts";
import { giftsUpTo } from "./data/experience.ts";
import { SPELLS_PER_FACTION } from "./data/spells.ts";
import { drawField, MAX_SHAPES } from "./draw/field.ts";
import { gain } from "./economy.ts";
import { PERIMETER_ID, rulesOf } from "./scenario.ts";
import { landShots, steerShots } from "./shots.ts";
import { runCooldowns, runSpells } from "./spells.ts";
import { CREEP_LAYER, globals, type PerimeterWorld, type Rules, tables } from "./state.ts";
import { addTower, runTowers } from "./towers.ts";
import { HUD_LENGTH, writeHud } from "./view.ts";
import { runWaves, ticksBeforeWave } from "./waves.ts";
import { judge } from "./winning.ts";

function load(scenario: Scenario): Setup<Rules> {
  const data = rulesOf(scenario);
  const { field, swarm, towers } = data.map;
  const hasVolleys = swarm !== undefined || towers.length > 0;
  return { data, field, capacity: hasVolleys ? 131_072 : 8192, cullMargin: 20, shapes: MAX_SHAPES, hud: HUD_LENGTH };
}

function init(world: PerimeterWorld): void {
  for (let slot = 0; slot < SPELLS_PER_FACTION; slot++) world.tables.cooldowns.add();
  world.globals.spawnTimer = ticksBeforeWave(world);
  const { amounts, health } = giftsUpTo(world.data.level);
  gain(world, amounts);
  world.globals.health += health;
  const { checkpoint } = world.scenario;
  if (checkpoint !== undefined && checkpoint !== null) restoreCheckpoint(world, checkpoint);
  else for (const { form, x, y } of world.data.map.towers) addTower(world, form, x, y);
}

function step(world: PerimeterWorld): void {
  const { creeps } = world.tables;
  runWaves(world);
  runCooldowns(world);
  world.space.insert(creeps, CREEP_LAYER);
  runTowers(world);
  moveCreeps(world);
  world.space.insert(creeps, CREEP_LAYER);
  runSpells(world);
  steerShots(world);
  world.advance();
  landShots(world);
  settleCreeps(world);
  judge(world);
}

export const perimeter = defineGame({
  id: PERIMETER_ID,
  version: 1,
  tables,
  globals,
  load,
  init,
  step,
  command: obey,
  checkpoint: saveCheckpoint,
  draw(world, pen) {
    drawField(world, pen);
    writeHud(world, pen);
  },
});
