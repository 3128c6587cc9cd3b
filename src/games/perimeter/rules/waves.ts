import { sin } from "../../../api/game.ts";
import { spawnCreep } from "./creeps.ts";
import { creepKind } from "./data/creeps.ts";
import { TICKS_PER_SECOND } from "./data/fields.ts";
import { gapInWave, kindInWave, LAST_WAVE, TICKS_BETWEEN_WAVES, waveSize } from "./data/waves.ts";
import { PerimeterEvent } from "./messages.ts";
import type { PerimeterWorld } from "./state.ts";

const SWARM_WAVE_TICKS = 6 * TICKS_PER_SECOND;
/** A swarm enters each lane as a braid, with one strand of each of these. */
const STRANDS = ["S6", "S3", "S5", "S2", "C6", "S4"].map(creepKind);
/** How far a strand sways, in thousandths of the lane's width. Whole numbers keep spawning free of allocation. */
const WEAVE = Int32Array.from({ length: 360 }, (_, degrees) => 380 * sin(degrees));

/** A swarm never pauses. */
export function ticksBeforeWave({ data }: PerimeterWorld): number {
  return data.map.swarm ? 0 : TICKS_BETWEEN_WAVES;
}

function beginWave(world: PerimeterWorld): void {
  const { globals } = world;
  const { swarm, base } = world.data.map;
  const wave = ++globals.wave;
  globals.spawned = 0;
  if (swarm) {
    globals.waveSize = swarm.firstWave + (wave - 1) * swarm.growth;
    globals.waveGap = SWARM_WAVE_TICKS / globals.waveSize;
  } else {
    globals.waveLuck = world.random();
    globals.waveSize = waveSize(wave, globals.waveLuck);
    globals.waveGap = gapInWave(wave, world.random());
  }
  world.effects.emit(PerimeterEvent.waveBegan, base.x, base.y, wave);
}

function spawnNext(world: PerimeterWorld): number {
  const { wave, waveLuck, spawned } = world.globals;
  const { swarm, paths, pathWidth } = world.data.map;
  const path = spawned % paths.length;
  if (!swarm) return spawnCreep(world, kindInWave(wave, waveLuck, spawned), path);
  const strand = Math.floor(spawned / paths.length) % STRANDS.length;
  const fray = ((spawned * spawned * 37 + spawned) % 121) - 60;
  const thousandths = WEAVE[(world.tick + (360 / STRANDS.length) * strand) % 360] + fray;
  return spawnCreep(world, STRANDS[strand], path, ((thousandths * pathWidth) / 1000) | 0);
}

export function allWavesAreOut({ globals }: PerimeterWorld): boolean {
  return globals.wave === LAST_WAVE && globals.spawned === globals.waveSize;
}

export function runWaves(world: PerimeterWorld): void {
  const { globals } = world;
  globals.spawnTimer--;
  while (globals.spawnTimer <= 0 && !allWavesAreOut(world)) {
    if (globals.spawned === globals.waveSize) beginWave(world);
    if (spawnNext(world) < 0) {
      // The field is full: the rest of the wave waits its turn.
      globals.spawnTimer = 0;
      return;
    }
    globals.spawned++;
    if (globals.spawned < globals.waveSize) globals.spawnTimer += globals.waveGap;
    else globals.spawnTimer += ticksBeforeWave(world);
  }
}
