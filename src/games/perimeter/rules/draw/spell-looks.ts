/** How each spell looks while it works. What lies on the ground goes under the creeps, and the rest over them. */
import type { Pen } from "../../../../api/game.ts";
import type { Effect } from "../data/spells.ts";
import { INK, mix, RADIANS_PER_DEGREE, scatter, WHITE } from "./colors.ts";
import { MOTIFS } from "./motifs.ts";
import { Prop } from "./sprites.ts";

/** One cast. Its methods take places as a bearing in degrees and a distance, and all lengths in radii of the spell. */
export class Stage {
  pen!: Pen;
  effect!: Effect;
  x = 0;
  y = 0;
  radius = 0;
  color = 0;
  age = 0;
  /** Falls from 1 to 0 once the spell has done its work. */
  left = 1;

  /** Rises from 0 to 1 as the spell appears, `delay` ticks late. */
  grown(delay = 0): number {
    return 1 - (1 - Math.max(0, Math.min(1, (this.age - delay + 1) / 8))) ** 3;
  }

  xAt(bearing: number, out: number): number {
    return this.x + out * this.radius * Math.cos(bearing * RADIANS_PER_DEGREE);
  }

  yAt(bearing: number, out: number): number {
    return this.y + out * this.radius * Math.sin(bearing * RADIANS_PER_DEGREE);
  }

  disc(bearing: number, out: number, size: number, color: number, alpha = 1): void {
    this.pen.alpha(alpha * this.left).disc(this.xAt(bearing, out), this.yAt(bearing, out), size * this.radius, color);
  }

  ring(size: number, width: number, color: number, alpha = 1): void {
    this.pen.outline(width * this.radius);
    this.disc(0, 0, size, color, alpha);
  }

  line(bearing: number, out: number, toBearing: number, toOut: number, width: number, color: number): void {
    const [x, y] = [this.xAt(toBearing, toOut), this.yAt(toBearing, toOut)];
    this.pen.alpha(this.left).line(this.xAt(bearing, out), this.yAt(bearing, out), x, y, width * this.radius, color);
  }

  /** `lift` raises it off the ground. */
  prop(image: number, bearing: number, out: number, width: number, height = width, lift = 0, tint = WHITE): void {
    const { radius } = this;
    const y = this.yAt(bearing, out) - lift * radius;
    this.pen.alpha(this.left).image(image, this.xAt(bearing, out), y, width * radius, height * radius, tint);
  }
}

interface Look {
  ground?(stage: Stage): void;
  air?(stage: Stage): void;
}

const GOOD = 0x20d47a;
const BAD = 0xf0344f;
const BLOOD = 0x9c0f2e;
/** Steps of this many degrees spread things evenly over a disc. */
const GOLDEN_ANGLE = 137.5;

const cycle = (age: number, period: number, index: number): number => (age / period + scatter(index)) % 1;
const isBad = ({ haste, health, whileOccupied }: Effect): boolean =>
  haste !== undefined || health < 0 || (whileOccupied?.gain[0] ?? 0) < 0;

function pool(stage: Stage, color: number, lobes: number): void {
  const size = stage.grown();
  for (let i = 0; i < lobes; i++) {
    const lobe = 0.2 + 0.1 * scatter(i) + 0.02 * Math.sin(stage.age / 9 + i);
    stage.disc((360 * i) / lobes, (1 - lobe) * size, lobe * size, color);
  }
  stage.disc(0, 0, 0.82 * size, color);
}

function flames(stage: Stage, count: number, size: number): void {
  for (let i = 0; i < count; i++) {
    const height = size * stage.grown(i / 3) * (0.9 + 0.22 * Math.sin(stage.age / 2.6 + 7 * i));
    const flip = ((stage.age >> 3) + i) % 2 ? 1 : -1;
    stage.prop(
      Prop.flame,
      GOLDEN_ANGLE * i,
      0.9 * Math.sqrt((i + 0.5) / count),
      0.85 * size * flip,
      height,
      0.3 * height,
    );
  }
}

function dropsInward(stage: Stage, count: number, period: number, swirl: number): void {
  for (let i = 0; i < count; i++) {
    const along = cycle(stage.age, period, i);
    const bearing = (360 * i) / count + swirl * along;
    stage.pen.turned(bearing + 90 - swirl / 3);
    stage.prop(Prop.drop, bearing, 1 - 0.85 * along, 0.3 * Math.sin(Math.PI * Math.sqrt(along)));
  }
}

/** The felt of a gaming table, with a rim of chips that shows how the bet went. */
function felt(stage: Stage): void {
  const size = stage.grown();
  stage.disc(0, 0, size, 0x0b5c43, 0.55);
  stage.ring(size, 0.1, isBad(stage.effect) ? BAD : GOOD);
  for (let i = 0; i < 16; i++) stage.disc(22.5 * i + stage.age, 0.95 * size, 0.035, WHITE);
}

export const LOOKS: Readonly<Record<string, Look>> = {
  "Frost Field": {
    ground(stage) {
      const size = stage.grown();
      stage.disc(0, 0, size, 0x8fdcff, 0.85);
      stage.disc(225, 0.08, 0.8 * size, 0xd9f6ff, 0.7);
      stage.pen.turned(stage.age / 4);
      stage.prop(Prop.snowflake, 0, 0, 1.6 * size);
    },
    air(stage) {
      for (let i = 0; i < 14; i++) {
        const [bearing, size] = [(360 * i) / 14, (0.36 + 0.16 * (i % 2)) * stage.grown(i / 2)];
        stage.pen.turned(bearing + 90);
        stage.prop(Prop.shard, bearing, 0.96, size);
      }
      for (let i = 0; i < 7; i++) {
        const fall = cycle(stage.age, 80, i);
        stage.prop(Prop.snowflake, GOLDEN_ANGLE * i, 0.6, 0.22 * Math.sin(Math.PI * fall), undefined, 0.5 - 0.7 * fall);
      }
    },
  },
  "Wall of Stone": {
    ground(stage) {
      stage.disc(0, 0, stage.grown(), 0x7a6248, 0.8);
      for (let i = 0; i < 9; i++)
        stage.line(40 * i, 0.15, 40 * i + 30 * scatter(i), 0.85 * stage.grown(), 0.035, 0x4a3a2c);
    },
    air(stage) {
      if (stage.age < 20) stage.ring(1 + stage.age / 36, 0.2, 0xe8dcc4, 1 - stage.age / 20);
      for (let i = 0; i < 14; i++) {
        // From the back to the front, so that nearer stones overlap farther ones.
        const bearing = -90 + (i % 2 ? 1 : -1) * Math.ceil(i / 2) * (360 / 14);
        const size = (0.5 + 0.14 * scatter(i)) * stage.grown(i / 3);
        stage.prop(Prop.boulder, bearing, 0.92, i % 3 ? size : -size, size * stage.left, 0.06);
      }
    },
  },
  "Fire Field": {
    ground(stage) {
      pool(stage, 0x4a1a1c, 13);
      stage.pen.alpha(stage.left).glow(stage.x, stage.y, 1.5 * stage.radius, 1.5 * stage.radius, 0xff8a1f);
      flames(stage, 24, 0.48);
    },
    air(stage) {
      for (let i = 0; i < 12; i++) {
        const rise = cycle(stage.age, 34, i);
        stage.prop(Prop.muzzle, GOLDEN_ANGLE * i, 0.8 * scatter(i + 40), 0.1 * (1 - rise), undefined, 0.7 * rise);
      }
    },
  },
  "Chain Lightning": {
    ground(stage) {
      stage.disc(0, 0, 1, 0xfffbd0, 0.5);
      stage.ring(0.5 + 0.5 * stage.grown(), 0.04, stage.color);
    },
    air(stage) {
      for (let piece = 0; piece < 9 * 4; piece++) {
        const [arm, step] = [piece >> 2, piece & 3];
        const bend = (at: number): number => 40 * arm + 34 * (scatter(8 * arm + at + 99 * (stage.age >> 2)) - 0.5);
        stage.line(bend(step), step / 4, bend(step + 1), (step + 1) / 4, 0.065 - 0.01 * step, 0xffb400);
        stage.line(bend(step), step / 4, bend(step + 1), (step + 1) / 4, 0.028 - 0.004 * step, WHITE);
      }
      stage.prop(Prop.cloud, 0, 0, 0.95 * stage.grown(), undefined, 0.1);
    },
  },
  "Blood Carnage": {
    ground: (stage) => pool(stage, 0x4d0a1e, 11),
    air(stage) {
      const gape = 0.14 + 0.36 * Math.abs(Math.cos(stage.age / 7));
      const size = stage.grown();
      stage.prop(Prop.jaw, 90, gape - 0.08, 1.9 * size, -1.15 * size);
      stage.prop(Prop.jaw, -90, gape - 0.08, 2.05 * size, 1.2 * size);
    },
  },
  "Blood Pool": {
    ground(stage) {
      pool(stage, BLOOD, 15);
      for (let i = 0; i < 3; i++) stage.ring(0.85 * (1 - cycle(stage.age, 24, 3 * i)), 0.025, 0xff6b81);
    },
    air(stage) {
      dropsInward(stage, 12, 22, 0);
      stage.prop(Prop.heart, 0, 0, (0.5 + stage.age / 60) * stage.grown(), undefined, 0, 0xff3d63);
    },
  },
  "Blood Sipper": {
    ground(stage) {
      stage.disc(0, 0, stage.grown(), BLOOD, 0.6);
      for (let piece = 0; piece < 5 * 8; piece++) {
        const step = piece & 7;
        const bearing = 72 * (piece >> 3) + 4 * stage.age - 18 * step;
        stage.line(bearing, (step + 0.5) / 9, bearing - 18, (step + 1.5) / 9, 0.02 + 0.008 * step, stage.color);
      }
      stage.disc(0, 0, 0.16, INK);
    },
    air: (stage) => dropsInward(stage, 9, 40, 150),
  },
  Sacrifice: {
    ground(stage) {
      stage.disc(0, 0, 1.1, 0x2b0f45, 0.9);
      stage.ring(1.1, 0.12, stage.color);
      for (let i = 0; i < 5; i++)
        stage.line(144 * i + 3 * stage.age, 1, 144 * (i + 1) + 3 * stage.age, 1, 0.09, 0xefb8ff);
    },
    air(stage) {
      for (let i = 0; i < 5; i++) stage.prop(Prop.flame, 72 * i + 3 * stage.age, 1.05, 0.55, 0.75, 0.3);
      stage.prop(Prop.heart, 0, 0, 0.9 * stage.grown(), undefined, stage.age / 12, stage.color);
    },
  },
  "Life Gamble": {
    air(stage) {
      const { health } = stage.effect;
      const color = health > 0 ? GOOD : health < 0 ? INK : 0xaab2e3;
      for (let i = 0; i < 6; i++) stage.prop(Prop.heart, 60 * i, 0.5 + stage.age / 22, 0.35, undefined, 0, color);
      stage.prop(Prop.heart, 0, 0, 1.2 * stage.grown(), undefined, stage.age / 25, color);
    },
  },
  "Speed Gamble": {
    ground(stage) {
      const hastens = isBad(stage.effect);
      const hand = stage.age * (hastens ? 17 : -1.5);
      stage.disc(0, 0, stage.grown(), mix(hastens ? BAD : stage.color, INK, 0.35), 0.6);
      stage.prop(Prop.dial, 0, 0, 2.08 * stage.grown());
      stage.line(0, 0, hand, 0.7, 0.045, WHITE);
      stage.line(0, 0, hand / 6 + 120, 0.45, 0.07, WHITE);
      stage.disc(0, 0, 0.08, hastens ? BAD : stage.color);
    },
  },
  "Coin Flip": {
    ground: felt,
    air(stage) {
      const flight = Math.min(1, stage.age / 26);
      const tint = flight === 1 && isBad(stage.effect) ? 0x8087a8 : WHITE;
      stage.prop(Prop.coin, 0, 0, 0.85, 0.85 * Math.cos(4 * Math.PI * flight), 1.1 * Math.sin(Math.PI * flight), tint);
      for (let i = 0; i < 8 && !isBad(stage.effect); i++) {
        const hop = cycle(stage.age, 30, i);
        stage.prop(Prop.coin, 45 * i, 0.4 + 0.45 * hop, 0.24 * Math.cos(9 * hop), 0.24, 0.4 * Math.sin(Math.PI * hop));
      }
    },
  },
  "Pick a Card": {
    ground(stage) {
      felt(stage);
      for (let i = 0; i < 8; i++) {
        stage.pen.turned(45 * i + stage.age / 2 + 90);
        stage.prop(Prop.cardBack, 45 * i + stage.age / 2, 0.66 * stage.grown(i), 0.36);
      }
    },
    air(stage) {
      const { pen, x, y, radius, effect, left } = stage;
      const turn = Math.cos(Math.PI * Math.min(1, stage.age / 18));
      stage.prop(turn > 0 ? Prop.cardBack : Prop.cardFace, 0, 0, 0.72 * Math.abs(turn), 0.72);
      const motif = effect.slow ? "flake" : effect.hitEvery > 0 ? "flames" : isBad(effect) ? "fangs" : "heart";
      const color = effect.slow ? 0x2f9bff : effect.hitEvery > 0 ? 0xff6f1f : isBad(effect) ? INK : BAD;
      if (turn === -1) MOTIFS[motif](pen, x, y, 0.17 * radius * left, color);
    },
  },
};
