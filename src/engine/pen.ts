import { type Frame, Header, QUAD_FLOATS, Quad, Shape } from "./frame.ts";

/**
 * Writes shapes into a frame, bottom first. Lengths are px, angles degrees, colours 0xRRGGBB.
 * The methods that return `this` set the style of the next shape only: `pen.alpha(0.5).moved(dx, dy).disc(...)`.
 * Shapes beyond the frame's limit are left out.
 */
export class Pen {
  private frame!: Frame;
  private quads!: Float32Array;
  private drawBullets: (() => void) | undefined;
  private drawParticles: (() => void) | undefined;
  private readonly next = new Float32Array(QUAD_FLOATS);

  /** @internal Empties the frame's shapes, and draws into it from now on. */
  begin(frame: Frame, drawBullets?: () => void, drawParticles?: () => void): void {
    this.frame = frame;
    this.quads = frame.quads;
    this.drawBullets = drawBullets;
    this.drawParticles = drawParticles;
    frame.header.fill(0, Header.quads, Header.flashAlpha + 1);
    frame.header[Header.backdropQuads] = 0;
    this.resetStyle();
  }

  /** Puts the lasers and bullets at this depth, and the particles too unless told. Without a call they go on top. */
  bullets(withParticles = true): void {
    const draw = this.drawBullets;
    this.drawBullets = undefined;
    draw?.();
    if (withParticles) this.particles();
  }

  /** Puts the particles of `effects.burst` at this depth, if they are not drawn yet. */
  particles(): void {
    const draw = this.drawParticles;
    this.drawParticles = undefined;
    draw?.();
  }

  backdrop(topColor: number, bottomColor: number): void {
    this.frame.header[Header.backdropTop] = topColor;
    this.frame.header[Header.backdropBottom] = bottomColor;
  }

  /** Makes all that has been drawn so far part of the backdrop, which players can dim. */
  endBackdrop(): void {
    this.frame.header[Header.backdropQuads] = this.frame.header[Header.quads];
  }

  /** Shifts the whole picture. Players can turn this, and `flash`, down. */
  shake(x: number, y: number): void {
    this.frame.header[Header.shakeX] = x;
    this.frame.header[Header.shakeY] = y;
  }

  flash(color: number, alpha: number): void {
    this.frame.header[Header.flashColor] = color;
    this.frame.header[Header.flashAlpha] = alpha;
  }

  /** Appends a number for the page to read from `Frame.hud`. */
  hud(value: number): void {
    const { header, hud } = this.frame;
    if (header[Header.hudLength] < hud.length) hud[header[Header.hudLength]++] = value;
  }

  alpha(alpha: number): this {
    this.next[Quad.alpha] = alpha;
    return this;
  }

  /** Adds light instead of covering. */
  additive(amount = 1): this {
    this.next[Quad.additive] = amount;
    return this;
  }

  /** How far the shape moved in this tick, so that it glides between ticks. */
  moved(dx: number, dy: number): this {
    this.next[Quad.dx] = dx;
    this.next[Quad.dy] = dy;
    return this;
  }

  turned(angle: number): this {
    this.next[Quad.angle] = angle;
    return this;
  }

  /** Draws only an outline this wide, just inside the edge. */
  outline(width: number): this {
    this.next[Quad.detail] = width;
    return this;
  }

  /** Whitens an image by 0 to 1, for a hit flash. */
  whitened(amount: number): this {
    this.next[Quad.detail] = amount;
    return this;
  }

  disc(x: number, y: number, radius: number, color: number): void {
    this.shape(Shape.ellipse, x, y, radius, radius, color);
  }

  /** A soft spot that fades to nothing at its edge. */
  glow(x: number, y: number, radiusX: number, radiusY: number, color: number): void {
    this.shape(Shape.glow, x, y, radiusX, radiusY, color);
  }

  /** Centred on (x, y), like every shape. */
  rectangle(x: number, y: number, width: number, height: number, color: number): void {
    this.shape(Shape.rectangle, x, y, width / 2, height / 2, color);
  }

  /** A regular polygon of 3 to 12 corners. */
  polygon(x: number, y: number, radius: number, corners: number, color: number): void {
    this.shape(Shape.polygon + corners, x, y, radius, radius, color);
  }

  /** A line with round ends. */
  line(x0: number, y0: number, x1: number, y1: number, width: number, color: number): void {
    this.segment(Shape.capsule, x0, y0, x1, y1, width / 2, color);
  }

  /** `index` is a position in the `images` of the art given to `mount`, and then of the `Setup`. */
  image(index: number, x: number, y: number, width: number, height: number, tint = 0xffffff): void {
    this.shape(Shape.image + index, x, y, width / 2, height / 2, tint);
  }

  /** @internal */
  segment(shape: number, x0: number, y0: number, x1: number, y1: number, radius: number, color: number): void {
    const dx = x1 - x0;
    const dy = y1 - y0;
    // Drawing never feeds back into the simulation, so the host's atan2 is safe here.
    this.next[Quad.angle] = Math.atan2(dy, dx) * (180 / Math.PI);
    this.shape(shape, x0 + dx / 2, y0 + dy / 2, Math.sqrt(dx * dx + dy * dy) / 2 + radius, radius, color);
  }

  private shape(shape: number, x: number, y: number, halfLength: number, halfWidth: number, color: number): void {
    const { next } = this;
    next[Quad.x] = x;
    next[Quad.y] = y;
    next[Quad.halfLength] = halfLength;
    next[Quad.halfWidth] = halfWidth;
    next[Quad.shape] = shape;
    next[Quad.color] = color;
    this.commit();
  }

  private commit(): void {
    const { header } = this.frame;
    const { quads } = this;
    const at = (header[Header.quads] | 0) * QUAD_FLOATS;
    if (at < quads.length) {
      for (let i = 0; i < QUAD_FLOATS; i++) quads[at + i] = this.next[i];
      header[Header.quads]++;
    }
    this.resetStyle();
  }

  private resetStyle(): void {
    for (let i = 0; i < QUAD_FLOATS; i++) this.next[i] = 0;
    this.next[Quad.alpha] = 1;
  }
}
