/** What the player holds, and the orders that come of it. It never changes the game, except by sending commands. */
import { signal } from "@preact/signals";
import type { Session } from "../../../../api/index.ts";
import { offerUndo } from "../../../../ui/widgets/notify.ts";
import { type Amounts, RESOURCES } from "../../rules/data/fields.ts";
import { type Form, TARGETINGS, TOWER_SIZE, upgradeOf } from "../../rules/data/towers.ts";
import { canAfford } from "../../rules/economy.ts";
import { orders } from "../../rules/messages.ts";
import { type Obstacle, obstacleAt } from "../../rules/placement.ts";
import { spellIn } from "../../rules/spells.ts";
import { MAX_TOWERS, type Rules } from "../../rules/state.ts";
import { readView, type TowerView, type View } from "../../rules/view.ts";
import { canCallWave, waitsForCall } from "../../rules/waves.ts";
import { inWords } from "../descriptions.ts";

export type Held =
  | { readonly kind: "new tower"; readonly form: Form }
  | { readonly kind: "spell"; readonly slot: number }
  | { readonly kind: "tower"; readonly id: number };

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Refusal {
  /** "blocked" needs another place; "waiting" needs only money or time. */
  readonly kind: "blocked" | "waiting";
  readonly reason: string;
}

const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  edge: "Too near the edge",
  path: "Too near the road",
  tower: "Another tower is in the way",
};

export class Hand {
  readonly held = signal<Held | undefined>(undefined);
  /** Where it is, while it is over the field. */
  readonly spot = signal<Spot | undefined>(undefined);
  private readonly undoOffers: (() => void)[] = [];

  constructor(
    private readonly session: Session,
    readonly rules: Rules,
    private readonly onRefused: (reason: string, at: Spot) => void,
  ) {}

  get view(): View {
    return readView(this.session.frame);
  }

  get selected(): TowerView | undefined {
    const held = this.held.value;
    return held?.kind === "tower" ? this.view.towers.find(({ id }) => id === held.id) : undefined;
  }

  /** Returns whether it held anything. */
  empty(): boolean {
    const wasHolding = this.held.value?.kind === "tower" ? this.selected !== undefined : this.held.value !== undefined;
    this.held.value = undefined;
    return wasHolding;
  }

  takeTower(form: Form): void {
    this.held.value = { kind: "new tower", form };
  }

  /** A spell that has no place is cast at once, unless it is taken `toRead`, as a finger must. */
  takeSpell(slot: number, { toRead = false } = {}): void {
    this.held.value = { kind: "spell", slot };
    if (spellIn(this.rules, slot).radius === 0 && !toRead) this.castAtBase();
  }

  castAtBase(): void {
    this.use(this.rules.map.base);
    this.empty();
  }

  /** The nearest tower within `slack` of the spot, at least, or the one that it is on. */
  towerAt({ x, y }: Spot, slack = 0): TowerView | undefined {
    const away = (tower: TowerView): number =>
      Math.min(Math.hypot(tower.x - x, tower.y - y), Math.hypot(tower.homeX - x, tower.homeY - y));
    const near = this.view.towers.filter((tower) => away(tower) <= Math.max(slack, 0.6 * TOWER_SIZE));
    return near.sort((a, b) => away(a) - away(b))[0];
  }

  /** Why what it holds cannot be used here and now, if it cannot. */
  refusalAt(spot: Spot): Refusal | undefined {
    const held = this.held.value;
    const { cooldowns } = this.view;
    if (held?.kind === "spell" && cooldowns[held.slot].left > 0) return { kind: "waiting", reason: "Not ready yet" };
    return held?.kind === "new tower" ? (this.obstructionAt(spot) ?? this.shortfall(held.form.cost)) : undefined;
  }

  /** Builds, casts or selects there. With `keep`, what was used stays in the hand. */
  use(spot: Spot, { keep = false, slack = 0 } = {}): void {
    const held = this.held.value;
    if (!held || held.kind === "tower") {
      const tower = this.towerAt(spot, slack);
      this.held.value = tower && { kind: "tower", id: tower.id };
      return;
    }
    const refusal = this.refusalAt(spot);
    if (refusal) {
      this.onRefused(refusal.reason, spot);
      return;
    }
    const { x, y } = spot;
    this.session.command(held.kind === "spell" ? orders.cast(held.slot, x, y) : orders.build(held.form.index, x, y));
    if (!keep) this.empty();
  }

  upgrade(): void {
    const tower = this.selected;
    if (!tower) return;
    const next = upgradeOf(tower.form);
    const reason = next ? this.shortfall(next.cost)?.reason : "Fully upgraded";
    if (reason) this.onRefused(reason, tower);
    else this.session.command(orders.upgrade(tower.id));
  }

  sell(): void {
    const tower = this.selected;
    if (!tower) return;
    this.session.command(orders.sell(tower.id));
    this.empty();
    this.undoOffers.push(offerUndo(`Sold ${tower.form.name}.`, () => this.unsell(tower)));
  }

  /** Call it when the run is over or left. */
  withdrawOffers(): void {
    for (const withdraw of this.undoOffers.splice(0)) withdraw();
  }

  callWave(): void {
    const { view, rules, session } = this;
    if (!canCallWave(rules, view, view.overlaps)) return;
    session.command(orders.callWave(view.wave + 1));
    if (waitsForCall(rules, view)) session.resume();
  }

  /** By default, to the next targeting. */
  retarget(targeting?: number): void {
    const tower = this.selected;
    if (tower) this.session.command(orders.retarget(tower.id, targeting ?? (tower.targeting + 1) % TARGETINGS.length));
  }

  private unsell({ id, form, homeX: x, homeY: y }: TowerView): void {
    const refusal = this.obstructionAt({ x, y }) ?? this.shortfall(form.refund);
    if (refusal) this.onRefused(refusal.reason, { x, y });
    else this.session.command(orders.unsell(id));
  }

  private obstructionAt({ x, y }: Spot): Refusal | undefined {
    const { towers } = this.view;
    if (towers.length === MAX_TOWERS) return { kind: "blocked", reason: `${MAX_TOWERS} towers is the limit` };
    const homes = { count: towers.length, homeX: towers.map((t) => t.homeX), homeY: towers.map((t) => t.homeY) };
    const obstacle = obstacleAt(this.rules.map, homes, Math.round(x), Math.round(y));
    return obstacle && { kind: "blocked", reason: OBSTACLES[obstacle] };
  }

  private shortfall(cost: Amounts): Refusal | undefined {
    const { view } = this;
    if (this.rules.sandbox || canAfford(view, cost)) return undefined;
    const [points, lines, polygons] = RESOURCES.map((name, i) => Math.max(0, cost[i] - view[name]));
    return { kind: "waiting", reason: `Short of ${inWords([points, lines, polygons])}` };
  }
}
