import type { Inspector, LineCount } from "../../engine/simulation-types.ts";

type Totals = ReturnType<Inspector["profile"]>;

const keyOf = ({ place }: LineCount): string => `${place.line}:${place.column}:${place.file}`;

function subtractLines(from: LineCount[], amounts: LineCount[]): LineCount[] {
  const byPlace = new Map(amounts.map((line) => [keyOf(line), line.count]));
  return from.map((line) => ({ place: line.place, count: line.count - (byPlace.get(keyOf(line)) ?? 0) }));
}

const subtract = (from: Totals, amounts: Totals): Totals => ({
  fired: subtractLines(from.fired, amounts.fired),
  steps: subtractLines(from.steps, amounts.steps),
  interpreted: subtractLines(from.interpreted ?? [], amounts.interpreted ?? []),
});

/** The simulation's profile counts every step it runs. This leaves out the ticks that seeking ran a second time. */
export class Profile {
  private furthestTick = 0;
  private repeated: Totals = { fired: [], steps: [] };
  /** The totals, while the simulation is short of the furthest tick. */
  private frozen: Totals | undefined;

  constructor(private readonly inspector: Inspector) {}

  read(): Totals {
    return this.frozen ?? subtract(this.inspector.profile(), this.repeated);
  }

  beforeRestore(): void {
    this.frozen = this.read();
  }

  beforeStep(tick: number): void {
    if (tick < this.furthestTick) return;
    if (this.frozen) this.repeated = subtract(this.inspector.profile(), this.frozen);
    this.frozen = undefined;
    this.furthestTick = tick + 1;
  }
}
