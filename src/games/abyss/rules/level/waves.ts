/** Turns a wave's objects into its queue of timed actions. */
import { suggest } from "../../../../api/game.ts";
import type { JsonDocument, JsonPath } from "../../../json/document.ts";
import { type Action, type EnemyType, NO_PATTERN, type Wave } from "./content.ts";
import { type ActionFile, type LevelFile, MOVE_EASES, type ObjectFile } from "./schema.ts";

const MAX_OBJECTS_IN_A_WAVE = 4096;
const MAX_ACTIONS_IN_A_GAME = 262_144;

export interface LevelContext {
  readonly document: JsonDocument;
  readonly file: LevelFile;
  readonly types: readonly EnemyType[];
  /** The index of the pattern that is named at this path. */
  findPattern(name: string, path: JsonPath): number;
  /** Shared by all the levels of a game. */
  readonly totals: { actions: number };
}

/** One copy of an object. */
interface Copy {
  readonly object: number;
  readonly type: number;
  readonly delay: number;
  readonly mirrored: boolean;
  place(point: readonly number[]): number[];
}

function toAction(action: ActionFile, pattern: number, following: number, copy: Copy): Action {
  const { object, type, delay, mirrored, place } = copy;
  let points: number[][] = [];
  if (action.do === "appear") points = [action.position];
  else if (action.do === "move") points = [...(action.via ?? []), action.to];
  const angle = action.do === "leave" ? action.angle : 0;
  return {
    at: action.at + delay,
    kind: action.do,
    object,
    type,
    following,
    points: points.flatMap(place),
    ticks: action.do === "move" ? action.ticks : 0,
    ease: action.do === "move" ? MOVE_EASES.indexOf(action.ease) : 0,
    pattern,
    angle: mirrored ? 180 - angle : angle,
  };
}

function checkActions({ document }: LevelContext, { actions }: ObjectFile, type: EnemyType, path: JsonPath): void {
  const first = actions.findIndex((action) => action.do === "appear");
  if (first < 0) {
    throw document.fault(path, 'this object never appears. Add { "do": "appear", "position": [x, y] } first.');
  }
  for (const [index, action] of actions.entries()) {
    if (index === first) continue;
    let problem: string | undefined;
    if (action.do === "appear") problem = 'an object appears only once. For several, give it a "count".';
    else if (type.phases.length > 0) problem = "a boss only appears, and then its phases move it. Remove this action.";
    else if (action.at < actions[first].at || (action.at === actions[first].at && index < first)) {
      problem = `this comes before the object appears, at tick ${actions[first].at}. Give it a later "at".`;
    }
    if (problem) throw document.fault([...path, index], problem);
  }
}

function patternOf(context: LevelContext, action: ActionFile, type: EnemyType, path: JsonPath): number {
  if (action.do !== "shoot") return NO_PATTERN;
  if (action.pattern !== undefined) return context.findPattern(action.pattern, [...path, "pattern"]);
  if (type.pattern !== NO_PATTERN) return type.pattern;
  throw context.document.fault(path, 'there is nothing to shoot. Give this action, or its enemy type, a "pattern".');
}

export function buildWave(context: LevelContext, waveIndex: number): Wave {
  const { document, file, types, totals } = context;
  const names = Object.keys(file.enemies);
  const queue: Action[] = [];
  let objects = 0;
  let boss: EnemyType | undefined;
  for (const [index, entry] of file.waves[waveIndex].objects.entries()) {
    const path = ["waves", waveIndex, "objects", index];
    const type = names.indexOf(entry.enemy);
    if (type < 0) {
      const fix = names.length > 0 ? suggest(entry.enemy, names) : 'Describe it under "enemies".';
      throw document.fault([...path, "enemy"], `there is no enemy "${entry.enemy}". ${fix}`);
    }
    checkActions(context, entry, types[type], [...path, "actions"]);
    const steps = entry.actions
      .map((action, i) => ({ action, pattern: patternOf(context, action, types[type], [...path, "actions", i]) }))
      .sort((a, b) => a.action.at - b.action.at);

    const sides = entry.mirror ? [false, true] : [false];
    const copies = entry.count * sides.length;
    if (types[type].phases.length > 0) {
      if (boss || copies > 1) throw document.fault(path, "a wave has at most one boss. Give each its own wave.");
      boss = types[type];
    }
    if (objects + copies > MAX_OBJECTS_IN_A_WAVE) {
      throw document.fault(path, `this wave is over the limit of ${MAX_OBJECTS_IN_A_WAVE} objects. Split it.`);
    }
    totals.actions += copies * entry.actions.length;
    if (totals.actions > MAX_ACTIONS_IN_A_GAME) {
      throw document.fault(path, `the game is over the limit of ${MAX_ACTIONS_IN_A_GAME} actions. Use fewer copies.`);
    }

    for (let n = 0; n < entry.count; n++) {
      for (const mirrored of sides) {
        const place = ([x, y]: readonly number[]): number[] => {
          const shifted = x + n * entry.shift[0];
          return [mirrored ? file.field.width - shifted : shifted, y + n * entry.shift[1]];
        };
        const copy = { object: objects++, type, delay: n * entry.every, mirrored, place };
        queue.push(...steps.map(({ action, pattern }, i) => toAction(action, pattern, steps.length - 1 - i, copy)));
      }
    }
  }
  const title = file.waves[waveIndex].title ?? boss?.title ?? `Wave ${waveIndex + 1}`;
  return { title, objects, queue: queue.sort((a, b) => a.at - b.at), boss };
}
