/** Turns a wave's objects into its queue of timed actions. */
import type { Line } from "../protocol.ts";
import { type Action, type EnemyType, NO_PATTERN, type Wave } from "./content.ts";
import { addAttack, findPattern, findType, type LevelContext, readParams } from "./enemy-types.ts";
import { faultAt, type Spot, within } from "./reading.ts";
import { type ActionFile, MOVE_EASES, type ObjectFile } from "./schema.ts";

const MAX_OBJECTS_IN_A_WAVE = 4096;
const MAX_ACTIONS_IN_A_GAME = 262_144;

/** One of an object's actions, with what all its copies share. */
interface Step {
  readonly action: ActionFile;
  readonly attack: number;
  readonly ticks: number;
}

/** One copy of an object. */
interface Copy {
  readonly object: number;
  readonly type: number;
  readonly delay: number;
  readonly mirrored: boolean;
  place(point: readonly number[]): number[];
}

function toAction({ action, attack, ticks }: Step, following: number, copy: Copy): Action {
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
    ticks,
    ease: action.do === "move" ? MOVE_EASES.indexOf(action.ease) : 0,
    attack,
    angle: mirrored ? 180 - angle : angle,
  };
}

function checkActions(spot: Spot, { actions }: ObjectFile, type: EnemyType): void {
  const first = actions.findIndex((action) => action.do === "appear");
  if (first < 0) {
    throw faultAt(spot, 'this object never appears. Add { "do": "appear", "position": [x, y] } first.');
  }
  for (const [index, action] of actions.entries()) {
    if (index === first) continue;
    let problem: string | undefined;
    if (action.do === "appear") problem = 'an object appears only once. For several, give it a "count".';
    else if (type.phases.length > 0) problem = "a boss only appears, and then its phases move it. Remove this action.";
    else if (action.at < actions[first].at || (action.at === actions[first].at && index < first)) {
      problem = `this comes before the object appears, at tick ${actions[first].at}. Give it a later "at".`;
    }
    if (problem) throw faultAt(within(spot, index), problem);
  }
}

function attackOf(context: LevelContext, spot: Spot, action: ActionFile, type: EnemyType): number {
  if (action.do !== "shoot") return type.attack;
  const usual = context.attacks[type.attack];
  const pattern = action.pattern === undefined ? usual.pattern : findPattern(context, spot, action.pattern);
  if (pattern === NO_PATTERN) {
    throw faultAt(spot, 'there is nothing to shoot. Give this action, or its enemy type, a "pattern".');
  }
  const params = { ...usual.params, ...readParams(context, spot, action.params) };
  return addAttack(context, { ...usual, pattern, params });
}

/** By time. */
function stepsOf(context: LevelContext, spot: Spot, { actions }: ObjectFile, type: EnemyType): Step[] {
  const leavesAt = Math.min(...actions.filter((action) => action.do === "leave").map(({ at }) => at));
  const steps = actions.map((action, index) => {
    let ticks = action.do === "move" ? action.ticks : 0;
    if (action.do === "appear" && Number.isFinite(leavesAt)) ticks = leavesAt - action.at;
    return { action, ticks, attack: attackOf(context, within(spot, index), action, type) };
  });
  return steps.sort((a, b) => a.action.at - b.action.at);
}

function readDialogue({ reading, file }: LevelContext, spot: Spot, waveIndex: number): Line[] {
  return file.waves[waveIndex].dialogue.map(({ speaker, text, portrait }, index) => {
    const portraitSpot = within(spot, "dialogue", index, "portrait");
    return {
      speaker,
      text,
      portrait: portrait && reading.attempt(() => reading.media(portraitSpot, portrait, "picture")),
    };
  });
}

export function buildWave(context: LevelContext, types: readonly EnemyType[], waveIndex: number): Wave {
  const { reading, file } = context;
  const waveSpot = within(context.root, "waves", waveIndex);
  const queue: Action[] = [];
  let objects = 0;
  let boss: EnemyType | undefined;

  function add(entry: ObjectFile, spot: Spot): void {
    const type = findType(context, within(spot, "enemy"), entry.enemy);
    checkActions(within(spot, "actions"), entry, types[type]);
    const steps = stepsOf(context, within(spot, "actions"), entry, types[type]);
    const sides = entry.mirror ? [false, true] : [false];
    const copies = entry.count * sides.length;
    if (types[type].phases.length > 0) {
      if (boss || copies > 1) throw faultAt(spot, "a wave has at most one boss. Give each its own wave.");
      boss = types[type];
    }
    if (objects + copies > MAX_OBJECTS_IN_A_WAVE) {
      throw faultAt(spot, `this wave is over the limit of ${MAX_OBJECTS_IN_A_WAVE} objects. Split it.`);
    }
    if (reading.actions + copies * steps.length > MAX_ACTIONS_IN_A_GAME) {
      throw faultAt(spot, `the game is over the limit of ${MAX_ACTIONS_IN_A_GAME} actions. Use fewer copies.`);
    }
    reading.actions += copies * steps.length;

    for (let n = 0; n < entry.count; n++) {
      for (const mirrored of sides) {
        const place = ([x, y]: readonly number[]): number[] => {
          const shifted = x + n * entry.shift[0];
          return [mirrored ? file.field.width - shifted : shifted, y + n * entry.shift[1]];
        };
        const copy = { object: objects++, type, delay: n * entry.every, mirrored, place };
        queue.push(...steps.map((step, i) => toAction(step, steps.length - 1 - i, copy)));
      }
    }
  }

  const dialogue = readDialogue(context, waveSpot, waveIndex);
  for (const [index, entry] of file.waves[waveIndex].objects.entries()) {
    reading.attempt(() => add(entry, within(waveSpot, "objects", index)));
  }
  const title = file.waves[waveIndex].title ?? boss?.title ?? `Wave ${waveIndex + 1}`;
  return { title, dialogue, objects, queue: queue.sort((a, b) => a.at - b.at), boss };
}
