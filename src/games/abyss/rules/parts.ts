/** How the analyses play Abyss: one wave or boss phase at a time, with a ship that cannot be lost. */
import { Button, type Game, type Scenario, type World } from "../../../api/game.ts";
import type { Part, Trials } from "../../listing.ts";
import { abyss } from "./abyss.ts";
import { canBeHurt } from "./enemies.ts";
import type { Wave } from "./level/content.ts";
import { contentOf } from "./level/read.ts";
import { FULL_HEALTH } from "./protocol.ts";
import { type Abyss, Status } from "./state.ts";

/** A wave whose enemies stay is cut off this long after its last action. */
const LINGERING_TICKS = 600;
const SAFE_TICKS = 60;

const asAbyss = (world: World): Abyss => world as unknown as Abyss;

/** A hit costs nothing and gives a short shield, and the run ends with the wave or phase that it began in. */
const proving: typeof abyss = {
  ...abyss,
  step(world, input) {
    abyss.step(world, input);
    const { globals } = world;
    if (globals.health < FULL_HEALTH)
      Object.assign(globals, { health: FULL_HEALTH, graceTicks: 0, safeTicks: SAFE_TICKS });
    if (globals.status === Status.practiceOver) world.outcome = "won";
  },
};

/** The tick at which the wave's boss first attacks. */
function attackTick({ queue, boss }: Wave, types: readonly unknown[]): number {
  return (queue.find((action) => types[action.type] === boss)?.at ?? 0) + (boss?.entrance ?? 0);
}

function partsOf(scenario: Scenario): Part[] {
  const { levels } = contentOf(scenario);
  return levels.flatMap(({ title: levelTitle, waves, types }, level) =>
    waves.flatMap((each, wave): Part[] => {
      const partOf = (title: string, ticks: number, leadInTicks: number, phase?: number): Part => ({
        title: title === levelTitle ? title : `${levelTitle}: ${title}`,
        kind: phase === undefined ? "wave" : "phase",
        level: levelTitle,
        game: proving as Game,
        scenario: {
          ...scenario,
          options: { ...scenario.options, level, wave, ...(phase === undefined ? {} : { phase }), alone: 1 },
        },
        ticks: leadInTicks + ticks,
        leadInTicks,
      });
      const leadIn = attackTick(each, types);
      const last = each.queue.reduce((most, { at, ticks }) => Math.max(most, at + ticks), 0);
      const phases = each.boss?.phases.map(({ title, ticks }, phase) => partOf(title, ticks, leadIn, phase));
      return phases ?? [partOf(each.title, last + LINGERING_TICKS, 0)];
    }),
  );
}

/** Under the toughest enemy, or else under the lowest drop, but never up where enemies fire point-blank. */
function prefer(anyWorld: World): readonly [number, number] {
  const world = asAbyss(anyWorld);
  const { enemies, drops } = world.tables;
  const y = world.field.height * 0.82;
  let target = -1;
  for (let row = 0; row < enemies.count; row++) {
    if (canBeHurt(world, row) && (target < 0 || enemies.health[row] > enemies.health[target])) target = row;
  }
  if (target >= 0) return [enemies.x[target], y];
  return drops.count > 0 ? [drops.x[0], Math.min(y, Math.max(0.75 * y, drops.y[0]))] : [world.field.width / 2, y];
}

export const trials = {
  partsOf,
  prefer,
  buttons: (world) => (asAbyss(world).globals.phase >= 0 ? Button.fire | Button.focus : Button.fire),
  shield(world) {
    asAbyss(world).globals.safeTicks = 2;
  },
} satisfies Trials;
