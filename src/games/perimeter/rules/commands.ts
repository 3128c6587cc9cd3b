/** The hand's orders. They come from outside, so one that makes no sense is ignored. */
import type { Command } from "../../../api/game.ts";
import { SPELLS_PER_FACTION } from "./data/spells.ts";
import { FORMS, shopOf, TARGETINGS, upgradeOf } from "./data/towers.ts";
import { BURSTS } from "./draw/bursts.ts";
import { gain, pay } from "./economy.ts";
import { Order, PerimeterEvent } from "./messages.ts";
import { obstacleAt } from "./placement.ts";
import { castSpell } from "./spells.ts";
import type { PerimeterWorld } from "./state.ts";
import { addTower } from "./towers.ts";
import { callWave } from "./waves.ts";
import { hasWon } from "./winning.ts";

const KEPT_WHEN_SOLD = ["form", "targeting", "homeX", "homeY", "pops"] as const;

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

function sell(world: PerimeterWorld, row: number): void {
  const { towers, sold } = world.tables;
  const entry = sold.add();
  sold.tower[entry] = towers.id[row];
  for (const column of KEPT_WHEN_SOLD) sold[column][entry] = towers[column][row];
  // There is then always room for the next.
  if (sold.count === sold.capacity) sold.remove(0);
  gain(world, FORMS[towers.form[row]].refund);
  announce(world, row, PerimeterEvent.sold);
  towers.remove(row);
}

function unsell(world: PerimeterWorld, id: number): void {
  const { towers, sold } = world.tables;
  const entry = sold.tower.subarray(0, sold.count).indexOf(id);
  if (entry < 0 || towers.count === towers.capacity) return;
  const [form, x, y] = [sold.form[entry], sold.homeX[entry], sold.homeY[entry]];
  if (obstacleAt(world.data.map, towers, x, y) || !pay(world, FORMS[form].refund)) return;
  const row = addTower(world, form, x, y);
  for (const column of KEPT_WHEN_SOLD) towers[column][row] = sold[column][entry];
  // Or selling and undoing would be a way to reload at once.
  towers.reload[row] = towers.ramReload[row] = FORMS[form].reload;
  sold.remove(entry);
  announce(world, row, PerimeterEvent.built);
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
    sell(world, row);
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
    case Order.unsell:
      unsell(world, subject);
      break;
    case Order.callWave:
      callWave(world, subject);
      break;
    case Order.finish:
      if (hasWon(world.data, world.globals)) world.outcome = "won";
      break;
  }
}
