// A renderer and a frame to draw into, with no simulation. Tests drive `window.Rig`.
import { frameBytes, Header, Shape, viewFrame } from "../../../src/engine/frame.ts";
import * as looks from "../../../src/engine/looks.ts";
import { Pen } from "../../../src/engine/pen.ts";
import { createRenderer } from "../../../src/render/create-renderer.ts";
import { createOverlay } from "../../../src/render/overlay.ts";
import { ART, SCENES } from "./render-scenes.ts";

const LIMITS = { sprites: 102_400, quads: 4096, globals: 0, hud: 0 };

class Rig {
  // Shared and at an offset, as a frame in the simulation's memory is.
  frame = viewFrame(new SharedArrayBuffer(64 + frameBytes(LIMITS)), 64, LIMITS);
  pen = new Pen();
  view = { revision: 0 };
  events = [];

  static async open({ kind = "regl", size = [240, 320], field = size, art = ART } = {}) {
    const rig = new Rig();
    const canvas = document.body.appendChild(document.createElement("canvas"));
    canvas.style.cssText = `position: fixed; left: 0; top: 0; width: ${size[0]}px; height: ${size[1]}px`;
    rig.frame.header.set(field, Header.fieldWidth);
    rig.renderer = await createRenderer({
      canvas,
      kind,
      art,
      limits: LIMITS,
      onNotice: (message) => rig.events.push(message),
      onLost: () => rig.events.push("lost"),
      onRestored: () => rig.events.push("restored"),
      onError: (error) => rig.events.push(error.message),
    });
    rig.clear();
    return rig;
  }

  clear() {
    this.pen.begin(this.frame);
    this.frame.header[Header.sprites] = 0;
    this.view = { revision: this.view.revision + 1 };
    return this;
  }

  scene(name) {
    SCENES[name](this.clear());
    return this;
  }

  bullet(x, y, { dx = 0, dy = 0, style = "ball", color = "red", scale = 1, ghost = false } = {}) {
    const slot = this.frame.header[Header.sprites]++;
    const size = Math.round(looks.SIZE_OF_SCALE_ONE + looks.SIZES_PER_DOUBLING * Math.log2(scale));
    const look = (looks.COLORS.indexOf(color) << looks.LOOK_COLOR_SHIFT) + (size << looks.LOOK_SIZE_SHIFT);
    this.frame.motion.set([x, y, dx, dy], 4 * slot);
    this.frame.looks[slot] = style === "hole" ? 0 : look + looks.STYLES.indexOf(style) + (ghost ? looks.LOOK_GHOST : 0);
  }

  dropLastBullet() {
    this.frame.header[Header.sprites]--;
    this.view.revision++;
  }

  /** A chain of capsules through `points`. Shapes drawn before the first laser lie below the bullets. */
  laser(points, radius, { color = "red", warning = false, alpha = 1 } = {}) {
    const { header } = this.frame;
    if (header[Header.lasersTo] === 0) header[Header.lasersFrom] = header[Header.quads];
    for (let i = 1; i < points.length; i++) {
      this.pen.alpha(alpha).outline(Number(warning));
      this.pen.segment(Shape.laser, ...points[i - 1], ...points[i], radius, looks.COLORS.indexOf(color));
    }
    header[Header.lasersTo] = header[Header.quads];
  }

  overlayPen() {
    const pen = new Pen();
    this.view.overlay = createOverlay();
    pen.begin(this.view.overlay);
    return pen;
  }

  draw(blend = 1) {
    this.renderer.draw(this.frame, blend, this.view);
    return this;
  }

  /** The captured PNG, in base 64. */
  async png() {
    return new Uint8Array(await (await this.renderer.capture()).arrayBuffer()).toBase64();
  }

  close() {
    this.renderer.dispose();
    this.renderer.canvas.remove();
  }
}

window.Rig = Rig;
