import { sin } from "../../../api/game.ts";
import { spawnCreep } from "./creeps.ts";
import { creepKind } from "./data/creeps.ts";
import { TICKS_PER_SECOND } from "./data/fields.ts";
import { gapInWave, kindInWave, LAST_WAVE, TICKS_BETWEEN_WAVES, WINNING_WAVE, waveSize } from "./data/waves.ts";
import { gain } from "./economy.ts";
import { PerimeterEvent } from "./messages.ts";
import { MOST_OVERLAPS, type PerimeterWorld, type Rules, type globals as runGlobals } from "./state.ts";

const SWARM_WAVE_TICKS = 6 * TICKS_PER_SECOND;
/** A swarm enters each lane as a braid, with one strand of each of these. */
const STRANDS = ["S6", "S3", "S5", "S2", "C6", "S4"].map(creepKind);
/** How far a strand sways, in thousandths of the lane's width. Whole numbers keep spawning free of allocation. */
const WEAVE = Int32Array.from({ length: 360 }, (_, degrees) => 380 * sin(degrees));

type WaveState = Readonly<typeof runGlobals>;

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

/** Whether the latest wave has all entered, and so have any that it overlapped. */
export function hasAllEntered({ globals, tables }: PerimeterWorld): boolean {
  return globals.spawned === globals.waveSize && tables.overlaps.count === 0;
}

/** Whether the next wave comes only when it is called: the first, and the one after the winning wave. */
export function waitsForCall({ callsWaves, clearsToWin }: Rules, { wave }: WaveState): boolean {
  return (wave === 0 && callsWaves) || (wave === WINNING_WAVE && clearsToWin);
}

/** `overlaps` counts the earlier waves that are still entering. */
export function canCallWave(rules: Rules, state: WaveState, overlaps: number): boolean {
  if (state.wave === WINNING_WAVE && rules.clearsToWin) return state.stars > 0;
  return rules.callsWaves && state.wave < LAST_WAVE && overlaps < MOST_OVERLAPS;
}

/** The points, and as many lines, that calling the next wave now pays: more for more time saved, and in later waves. */
export function earlyBonus(rules: Rules, state: WaveState): number {
  if (waitsForCall(rules, state)) return 0;
  const toEnter = state.waveSize - state.spawned;
  const ticks = state.spawnTimer + (toEnter > 0 ? (toEnter - 1) * state.waveGap + TICKS_BETWEEN_WAVES : 0);
  return Math.max(0, Math.floor(ticks / TICKS_PER_SECOND)) * (1 + Math.floor(state.wave / 10));
}

/** Starts `wave` now, if it is the next. What is left of the one before goes on entering beside it. */
export function callWave(world: PerimeterWorld, wave: number): void {
  const { globals, data } = world;
  const { overlaps } = world.tables;
  if (wave !== globals.wave + 1 || !canCallWave(data, globals, overlaps.count)) return;
  gain(world, [1, 1, 0], earlyBonus(data, globals));
  if (globals.spawned < globals.waveSize) {
    const row = overlaps.add();
    overlaps.wave[row] = globals.wave;
    overlaps.luck[row] = globals.waveLuck;
    overlaps.size[row] = globals.waveSize;
    overlaps.gap[row] = globals.waveGap;
    overlaps.spawned[row] = globals.spawned;
    overlaps.timer[row] = globals.spawnTimer;
  }
  beginWave(world);
  globals.spawnTimer = 1;
}

function runOverlaps(world: PerimeterWorld): void {
  const { overlaps } = world.tables;
  for (let row = 0; row < overlaps.count; row++) {
    if (overlaps.timer[row] > 0) overlaps.timer[row]--;
    if (overlaps.timer[row] > 0) continue;
    const kind = kindInWave(overlaps.wave[row], overlaps.luck[row], overlaps.spawned[row]);
    if (spawnCreep(world, kind, overlaps.spawned[row] % world.data.map.paths.length) < 0) return;
    overlaps.timer[row] += overlaps.gap[row];
    if (++overlaps.spawned[row] === overlaps.size[row]) overlaps.remove(row);
  }
}

function isResting({ globals, data }: PerimeterWorld): boolean {
  return globals.spawned === globals.waveSize && (globals.wave === LAST_WAVE || waitsForCall(data, globals));
}

export function runWaves(world: PerimeterWorld): void {
  const { globals } = world;
  runOverlaps(world);
  if (isResting(world)) return;
  globals.spawnTimer--;
  while (globals.spawnTimer <= 0 && !isResting(world)) {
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
