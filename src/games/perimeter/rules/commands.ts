/** The hand's orders. They come from outside, so one that makes no sense is ignored. */
import type { Command } from "../../../api/game.ts";
import { SPELLS_PER_FACTION } from "./data/spells.ts";
import { FORMS, shopOf, TARGETINGS, upgradeOf } from "./data/towers.ts";
import { WINNING_WAVE } from "./data/waves.ts";
import { BURSTS } from "./draw/bursts.ts";
import { gain, pay } from "./economy.ts";
import { Order, PerimeterEvent } from "./messages.ts";
import { obstacleAt } from "./placement.ts";
import { castSpell } from "./spells.ts";
import type { PerimeterWorld } from "./state.ts";
import { addTower } from "./towers.ts";

function announce({ tables: { towers }, effects }: PerimeterWorld, row: number, event: number): void {
  const burst = event === PerimeterEvent.sold ? BURSTS.rubble : BURSTS.built;
  effects.burst(towers.x[row], towers.y[row], burst, FORMS[towers.form[row]].family.color);
  effects.emit(event, towers.x[row], towers.y[row]);
}

function build(world: PerimeterWorld, formIndex: number, x: number, y: number): void {
  const { towers } = world.tables;
  const form = shopOf(world.data.map).find(({ index }) => index === formIndex);
  if (!form || towers.count === towers.capacity || obstacleAt(world.data.map, towers, x, y)) return;
  if (pay(world, form.cost)) announce(world, addTower(world, form.index, x, y), PerimeterEvent.built);
}

function changeTower(world: PerimeterWorld, order: number, id: number, targeting: number): void {
  const { towers } = world.tables;
  const row = id > 0 ? towers.rowOf(id) : -1;
  if (row < 0) return;
  const form = FORMS[towers.form[row]];
  if (order === Order.upgrade) {
    const next = upgradeOf(form);
    if (!next || !pay(world, next.cost)) return;
    towers.form[row] = next.index;
    towers.reload[row] = Math.min(towers.reload[row], next.reload);
    announce(world, row, PerimeterEvent.upgraded);
  } else if (order === Order.sell) {
    gain(world, form.refund);
    announce(world, row, PerimeterEvent.sold);
    towers.remove(row);
  } else if (form.aims && targeting >= 0 && targeting < TARGETINGS.length) {
    towers.targeting[row] = targeting;
  }
}

export function obey(world: PerimeterWorld, command: Command): void {
  if (world.outcome !== "unfinished" || !command.every(Number.isInteger)) return;
  const [order, subject, a, b] = command;
  switch (order) {
    case Order.build:
      build(world, subject, a, b);
      break;
    case Order.upgrade:
    case Order.sell:
    case Order.retarget:
      changeTower(world, order, subject, a);
      break;
    case Order.cast: {
      const isInField = a >= 0 && b >= 0 && a <= world.field.width && b <= world.field.height;
      if (isInField && subject >= 0 && subject < SPELLS_PER_FACTION) castSpell(world, subject, a, b);
      break;
    }
    case Order.finish:
      if (world.globals.wave >= WINNING_WAVE) world.outcome = "won";
      break;
  }
}
