import { type Frame, Header } from "../engine/frame.ts";
import { COLORS } from "../engine/looks.ts";
import type { Camera } from "./camera.ts";
import { writeColor, writePalette } from "./palette.ts";
import type { View } from "./renderer.ts";

const LENGTH = 4 * (7 + COLORS.length);

/** What the shaders know of a picture besides its bullets and quads. The order is that of `Scene` in common.wgsl. */
export class Uniforms {
  readonly all = new Float32Array(LENGTH);
  /** Clip position = field position × xy + zw. */
  readonly projection = this.all.subarray(0, 4);
  /** x: the part of the last displacement still to come. y: device pixels for each field px. z: 1 / y. */
  readonly sampling = this.all.subarray(4, 8);
  /** x: the tick, which picks the frames of own styles. y: the opacity of friendly shots. */
  readonly showing = this.all.subarray(8, 12);
  readonly backdropTop = this.all.subarray(12, 16);
  readonly backdropBottom = this.all.subarray(16, 20);
  readonly flash = this.all.subarray(20, 24);
  /** Black, as opaque as the backdrop is not. */
  readonly veil = this.all.subarray(24, 28);
  readonly palette = this.all.subarray(28);
  /** The backdrop is one colour, so clearing can stand in for drawing it. */
  flatBackdrop = false;
  private readonly previous = new Float32Array(LENGTH);

  setScale(devicePixelsPerPx: number): void {
    this.sampling[1] = devicePixelsPerPx;
    this.sampling[2] = 1 / devicePixelsPerPx;
  }

  /** Returns whether anything changed. */
  update({ header }: Frame, blend: number, view: View, camera: Camera): boolean {
    const { all, previous, projection, sampling } = this;
    previous.set(all);
    const shake = view.shake ?? 1;
    const { shown } = camera;
    projection[0] = 2 / shown.width;
    projection[1] = -2 / shown.height;
    projection[2] = (header[Header.shakeX] * shake - shown.x) * projection[0] - 1;
    projection[3] = (header[Header.shakeY] * shake - shown.y) * projection[1] + 1;
    sampling[0] = blend < 1 ? 1 - Math.max(0, blend) : 0;
    this.setScale(camera.scale);
    this.showing[0] = header[Header.tick];
    this.showing[1] = view.shotOpacity ?? 1;
    this.flatBackdrop = header[Header.backdropTop] === header[Header.backdropBottom];
    writeColor(this.backdropTop, 0, header[Header.backdropTop], 1);
    writeColor(this.backdropBottom, 0, header[Header.backdropBottom], 1);
    writeColor(this.flash, 0, header[Header.flashColor], Math.min(1, header[Header.flashAlpha]) * (view.flash ?? 1));
    this.veil[3] = 1 - (view.backdropOpacity ?? 1);
    writePalette(this.palette, view.colorBlind === true);
    for (let i = 0; i < LENGTH; i++) if (all[i] !== previous[i]) return true;
    return false;
  }
}
