import type { Core } from "./core.ts";
import { type Frame, Header } from "./frame.ts";
import type { Game, World } from "./game.ts";
import { ALIVE, LASER, RIGGED, TRAILING } from "./kernels/layout.ts";
import { Pen } from "./pen.ts";
import { Int, Real } from "./state/counters.ts";
import { FIRST_SLOT } from "./state/store.ts";

/** Completes a frame: the rows of bullets that the sweep did not write, the numbers, and the game's picture. */
export class Painter {
  private readonly pen = new Pen();

  constructor(
    private readonly core: Core,
    private readonly game: Game,
    private readonly world: World,
  ) {}

  paint(frame: Frame): void {
    const { core, pen } = this;
    const { ints, reals } = core.store;
    const { header } = frame;
    this.writeBullets();
    header[Header.sprites] = ints[Int.end] - FIRST_SLOT;
    header[Header.tick] = ints[Int.tick];
    header[Header.fieldWidth] = core.field.width;
    header[Header.fieldHeight] = core.field.height;
    header[Header.liveBullets] = ints[Int.live];
    header[Header.peakBullets] = ints[Int.peak];
    header[Header.outcome] = ints[Int.outcome];
    header[Header.playerX] = reals[Real.playerX];
    header[Header.playerY] = reals[Real.playerY];
    header[Header.hits] = reals[Real.hits];
    header[Header.grazes] = reals[Real.grazes];
    header[Header.score] = reals[Real.score];
    header[Header.fired] = reals[Real.fired];
    header[Header.dropped] = reals[Real.dropped];
    frame.globals.set(core.globals);
    pen.begin(frame, this.drawBulletLayer, this.drawParticles);
    this.game.draw?.(this.world, pen);
    pen.bullets();
  }

  private writeBullets(): void {
    const { writer, store, compactor, rowKernels } = this.core;
    compactor.padEnd();
    writer.beginRows(store.ints[Int.tick]);
    rowKernels.publish(store.rowCount);
    writer.endRows();
    writer.finish(store.ints[Int.lasers] + store.ints[Int.trailPoints]);
  }

  private readonly drawBulletLayer = (): void => {
    const { writer, store } = this.core;
    if (!writer.frame) return;
    const { header } = writer.frame;
    header[Header.lasersFrom] = header[Header.quads];
    if (store.ints[Int.lasers] + store.ints[Int.trailPoints] > 0) this.drawLasers();
    header[Header.lasersTo] = header[Header.quads];
  };

  private readonly drawParticles = (): void => this.core.particles.draw(this.pen);

  private drawLasers(): void {
    const { store, kernels, lasers, access } = this.core;
    const count = kernels.listFlagged(FIRST_SLOT, store.ints[Int.end], ALIVE | RIGGED, LASER | TRAILING);
    for (let i = 0; i < count; i++) lasers.draw(store.list[i], this.pen, access);
  }
}
