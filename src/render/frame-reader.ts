/** Reads a frame's bullets and lasers as plain numbers, for a renderer of one's own. */
import { type Frame, Header, QUAD_FLOATS, Quad } from "../engine/frame.ts";
import * as L from "../engine/looks.ts";
import type { RunArt } from "../engine/own-art.ts";

/** What bullets and lasers share. Lengths are px, and angles degrees. */
export interface Appearance {
  /** Its centre, and how far that moved in the frame's tick. */
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  /** The way it points: 0 is right, and 90 down. */
  readonly angle: number;
  /** The name of a stock style or an own one. */
  readonly style: string;
  /** The number of that style: its position in `FrameReader.styles`. Two patterns may give one name to two styles. */
  readonly styleIndex: number;
  /** 0xRRGGBB. */
  readonly color: number;
  /** False for an own style whose shot gave no colour, so that its picture keeps its own. */
  readonly tinted: boolean;
  readonly alpha: number;
  /** It is still delayed, or warning. */
  readonly harmless: boolean;
  /** A player's shot. */
  readonly friendly: boolean;
}

export interface BulletAppearance extends Appearance {
  /** To within 1%. */
  readonly scale: number;
  /** How far `spin` has turned its picture, beyond `angle`. */
  readonly spun: number;
}

/** A straight laser, or one segment of a trail: a line of this length through its centre, with round ends. */
export interface LaserAppearance extends Appearance {
  readonly length: number;
  readonly width: number;
}

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

const BLANK: Appearance = {
  ...{ x: 0, y: 0, dx: 0, dy: 0, angle: 0, style: "", styleIndex: 0, color: 0, alpha: 1 },
  ...{ tinted: true, harmless: false, friendly: false },
};

/** Each visit is given the same object, so copy what you want to keep. */
export class FrameReader {
  /** Every style of the run, stock and own, with its hit radius. An own one has what its pattern or game said of it. */
  readonly styles: RunArt["styles"];
  private readonly bullet: Writable<BulletAppearance> = { ...BLANK, scale: 1, spun: 0 };
  private readonly laser: Writable<LaserAppearance> = { ...BLANK, length: 0, width: 0 };

  constructor(simulation: { readonly art: RunArt }) {
    const stock = L.STYLES.map((name, index) => ({ name, radius: L.STYLE_RADIUS_PX[index] }));
    this.styles = [...stock, ...simulation.art.styles];
  }

  /** Visits every bullet that can be seen, bottom first. */
  eachBullet(frame: Frame, visit: (bullet: BulletAppearance) => void): void {
    const { motion, looks, header } = frame;
    const { dress } = frame.rows;
    const { bullet } = this;
    for (let sprite = 0; sprite < header[Header.sprites]; sprite++) {
      const look = looks[sprite];
      if ((look & L.LOOK_STYLE_MASK) === 0) continue;
      const paint = look & L.LOOK_DRESSED ? dress[2 * sprite] : -1;
      const picture = look & L.LOOK_DRESSED ? dress[2 * sprite + 1] : look & L.LOOK_STYLE_MASK;
      const ownColor = ((paint & 0xff) << 16) | (paint & 0xff00) | ((paint >> 16) & 0xff);
      const size = (look & L.LOOK_SIZE_MASK) >> L.LOOK_SIZE_SHIFT;
      this.describe(bullet, motion, 4 * sprite, picture % L.DRESS_OWN_COLOR, picture & L.DRESS_COLORED);
      bullet.angle = bullet.dx === 0 && bullet.dy === 0 ? 90 : Math.atan2(bullet.dy, bullet.dx) * (180 / Math.PI);
      bullet.color =
        picture & L.DRESS_OWN_COLOR ? ownColor : L.PALETTE[(look & L.LOOK_COLOR_MASK) >> L.LOOK_COLOR_SHIFT];
      bullet.alpha = (paint >>> 24) / 255;
      bullet.harmless = (look & L.LOOK_GHOST) !== 0;
      bullet.friendly = (look & L.LOOK_FRIENDLY) !== 0 || L.isShotStyle(look & L.LOOK_STYLE_MASK);
      bullet.scale = 2 ** ((size - L.SIZE_OF_SCALE_ONE) / L.SIZES_PER_DOUBLING);
      bullet.spun = (picture >>> 16) * (360 / 65536);
      visit(bullet);
    }
  }

  /** Visits every straight laser, and every segment of every trail from its head. They lie below the bullets. */
  eachLaser({ header, quads }: Frame, visit: (laser: LaserAppearance) => void): void {
    const { laser } = this;
    for (let quad = header[Header.lasersFrom]; quad < header[Header.lasersTo]; quad++) {
      const at = quad * QUAD_FLOATS;
      const [detail, color] = [quads[at + Quad.detail], quads[at + Quad.color]];
      this.describe(laser, quads, at, (detail % L.LASER_COLORED) >> 1, detail & L.LASER_COLORED);
      laser.angle = quads[at + Quad.angle];
      laser.color = color < 0 ? -1 - color : L.PALETTE[color];
      laser.alpha = quads[at + Quad.alpha];
      laser.harmless = (detail & 1) !== 0;
      laser.friendly = (detail & L.LASER_FRIENDLY) !== 0;
      laser.width = 2 * quads[at + Quad.halfWidth];
      laser.length = 2 * quads[at + Quad.halfLength] - laser.width;
      visit(laser);
    }
  }

  private describe(body: Writable<Appearance>, motion: Float32Array, at: number, style: number, colored: number): void {
    const isOwn = style >= L.FIRST_OWN_STYLE;
    body.x = motion[at];
    body.y = motion[at + 1];
    body.dx = motion[at + 2];
    body.dy = motion[at + 3];
    body.styleIndex = isOwn ? L.STYLES.length + style - L.FIRST_OWN_STYLE : style;
    body.style = this.styles[body.styleIndex].name;
    body.tinted = !isOwn || colored !== 0;
  }
}
