/** The living picture behind the menu: a jellyfish that sheds a slow bullet pattern. Lengths are in bell radii. */

type Paint = CanvasRenderingContext2D;

const TAU = 2 * Math.PI;
const PULSE_SECONDS = 3.6;
const BULLET_SECONDS = 16;
const CYAN = "#46e4f5";
const PINK = "#ff62c4";
const VIOLET = "#9a7bff";

/** This keeps a canvas off the GPU: far quicker than an emulated one, and quick enough beside a real one. */
export const ON_THE_CPU: CanvasRenderingContext2DSettings = { willReadFrequently: true };

export interface Sprites {
  readonly water: HTMLCanvasElement;
  readonly bell: HTMLCanvasElement;
  readonly bullets: readonly HTMLCanvasElement[];
}

/** A picture of the square from −1 to 1. */
function sprite(pixels: number, draw: (paint: Paint) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const paint = canvas.getContext("2d", ON_THE_CPU);
  paint?.setTransform(pixels / 2, 0, 0, pixels / 2, pixels / 2, pixels / 2);
  if (paint) draw(paint);
  return canvas;
}

function shaded(gradient: CanvasGradient, ...stops: [at: number, color: string][]): CanvasGradient {
  for (const [at, color] of stops) gradient.addColorStop(at, color);
  return gradient;
}

function glow(paint: Paint, y: number, radius: number, ...stops: [at: number, color: string][]): void {
  paint.fillStyle = shaded(paint.createRadialGradient(0, y, 0, 0, y, radius), ...stops);
  paint.fillRect(-radius, y - radius, 2 * radius, 2 * radius);
}

/** How far the rim hangs below the bell's middle at `x`, as seen from a little above. */
const rimAt = (x: number): number => 0.3 + 0.17 * Math.sqrt(Math.max(0, 1 - x * x));

/** The bell's sprite reaches this far, to leave room for its halo. */
const BELL_REACH = 1.7;

function drawBell(paint: Paint): void {
  paint.scale(1 / BELL_REACH, 1 / BELL_REACH);
  glow(paint, 0, BELL_REACH, [0, `${CYAN}50`], [0.55, "#3b7bff20"], [1, "#3b7bff00"]);
  const lobes = Array.from({ length: 15 }, (_, i) => Math.cos((Math.PI * i) / 14));
  const outline = new Path2D("M-1 0.3C-1.08 -0.4 -0.6 -0.86 0 -0.86C0.6 -0.86 1.08 -0.4 1 0.3");
  for (let i = 1; i < lobes.length; i++) {
    const middle = (lobes[i - 1] + lobes[i]) / 2;
    outline.quadraticCurveTo(middle, rimAt(middle) + 0.11, lobes[i], rimAt(lobes[i]));
  }
  const flesh = paint.createRadialGradient(0, 0.25, 0.1, 0, 0.12, 1.06);
  paint.fillStyle = shaded(flesh, [0, "#2a2a80a0"], [0.6, "#2470c880"], [0.88, `${CYAN}80`], [1, "#d0fcffd0"]);
  paint.fill(outline);

  paint.globalCompositeOperation = "lighter";
  glow(paint, 0, 0.62, [0, "#ffd0f0e0"], [0.25, `${PINK}b0`], [1, `${PINK}00`]);
  paint.lineWidth = 0.012;
  paint.strokeStyle = `${PINK}90`;
  for (const x of [-0.3, -0.11, 0.11, 0.3]) {
    paint.beginPath();
    paint.ellipse(x, 0.3 * Math.abs(x) - 0.16, 0.1, 0.19, 1.8 * x, 0, TAU);
    paint.stroke();
  }
  paint.strokeStyle = shaded(paint.createLinearGradient(0, -0.8, 0, 0.5), [0, `${CYAN}08`], [1, `${CYAN}90`]);
  paint.fillStyle = "#eaffff";
  for (const x of lobes.slice(1, -1)) {
    paint.stroke(new Path2D(`M0 -0.8C${0.6 * x} -0.8 ${1.03 * x} -0.35 ${x} ${rimAt(x)}`));
    paint.beginPath();
    paint.arc(x, rimAt(x), 0.022, 0, TAU);
    paint.fill();
  }
  paint.strokeStyle = "#9af4ffb0";
  paint.stroke(outline);
}

/** Shafts of light from a far surface. */
function paintWater({ width, height, x }: Layout): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const paint = canvas.getContext("2d", ON_THE_CPU);
  if (!paint) return canvas;
  const reach = Math.min(1.25 * height, 1.5 * width);
  const fill = (style: CanvasGradient): void => {
    paint.fillStyle = style;
    paint.fillRect(0, 0, width, height);
  };
  const fromAbove = (): CanvasGradient => paint.createRadialGradient(x, -0.1 * reach, 0, x, -0.1 * reach, reach);
  fill(shaded(fromAbove(), [0, "#116492"], [0.45, "#0a2c56"], [1, "#040c20"]));
  const shafts = paint.createConicGradient(0, x + 0.1 * reach, -0.45 * reach);
  for (let i = 0; i < 70; i++) {
    shafts.addColorStop(i / 140, `rgb(111 220 255 / ${i % 2 ? 0.06 + 0.04 * Math.sin(i * i) : 0})`);
  }
  fill(shafts);
  fill(shaded(fromAbove(), [0.15, "#03091700"], [0.7, "#030917b0"], [1, "#030917"]));
  return canvas;
}

export function createSprites(layout: Layout): Sprites {
  const bullet = (color: string): HTMLCanvasElement =>
    sprite(48, (paint) => glow(paint, 0, 1, [0.2, "#ffffff"], [0.36, color], [0.48, `${color}50`], [1, `${color}00`]));
  return {
    water: paintWater(layout),
    bell: sprite(Math.ceil(2 * BELL_REACH * layout.radius), drawBell),
    bullets: [CYAN, PINK, VIOLET].map(bullet),
  };
}

/** One strand, which trails the bell's pulse and sways more towards its tip. */
function strand(paint: Paint, seconds: number, root: number, length: number, curl: number): void {
  paint.beginPath();
  for (let along = 0; along <= length; along += 0.07) {
    const squeeze = 1 + 0.06 * Math.sin((TAU * seconds) / PULSE_SECONDS - 1.6 * along);
    const sway = 0.085 * along * Math.sin(1.7 * along - 0.9 * seconds + 4 * root);
    const ruffle = curl * Math.min(1, along) * Math.sin(8 * along - 1.6 * seconds + 31 * root);
    paint.lineTo((root * squeeze) / (1 + 0.13 * along) + sway + ruffle, rimAt(root) - 5 * curl + along);
  }
  paint.stroke();
}

function drawJellyfish(paint: Paint, sprites: Sprites, seconds: number, strands: number): void {
  const fading = (color: string, length: number): CanvasGradient =>
    shaded(paint.createLinearGradient(0, 0, 0, length), [0, `${color}00`], [0.1, color], [1, `${color}00`]);
  paint.strokeStyle = fading(CYAN, 3.7);
  paint.lineWidth = 0.13 / strands;
  for (let i = 1; i <= strands; i++) {
    strand(paint, seconds, Math.cos((Math.PI * i) / (strands + 1)), 2.8 + 0.6 * Math.sin(5 * i), 0);
  }
  paint.strokeStyle = fading(PINK, 2.9);
  paint.lineWidth = 0.025;
  for (let i = 0; i < strands / 2; i++) strand(paint, seconds, 0.9 * (i / strands) - 0.21, 2.7, 0.06);
  const pulse = Math.sin((TAU * seconds) / PULSE_SECONDS);
  const [halfWidth, halfHeight] = [BELL_REACH * (1 + 0.06 * pulse), BELL_REACH * (1 - 0.05 * pulse)];
  paint.drawImage(sprites.bell, -halfWidth, 0.015 * pulse - halfHeight, 2 * halfWidth, 2 * halfHeight);
}

/** Two sets of arms that curl against each other, and so cross in petals. */
function drawPattern(paint: Paint, sprites: Sprites, seconds: number, lowest: number): void {
  const [arms, beads] = [9, 26];
  for (let bead = 0; bead < beads; bead++) {
    const age = (bead / beads + seconds / BULLET_SECONDS) % 1;
    const distance = 1.25 + 3.5 * age * (1 - 0.15 * age);
    const size = 0.085 + 0.045 * Math.sin(Math.PI * age);
    const alpha = Math.min(1, 9 * age, 1.7 * (1 - age));
    for (let arm = 0; arm < 2 * arms; arm++) {
      const turn = arm % 2 ? 1 : -1;
      const angle = (TAU * (arm >> 1)) / arms + turn * (1.15 * age + 0.035 * seconds);
      const [x, y] = [distance * Math.cos(angle), distance * Math.sin(angle)];
      if (y >= lowest) continue;
      paint.globalAlpha = Math.min(alpha, (lowest - y) / 2);
      paint.drawImage(sprites.bullets[bead % 5 ? arm % 2 : 2], x - size / 2, y - size / 2, size, size);
    }
  }
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The jellyfish's place and size, in pixels. */
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** Beside the entries on a wide screen, and above them on a tall one. */
export function layOut(width: number, height: number): Layout {
  if (width > height)
    return { width, height, x: 0.7 * width, y: 0.38 * height, radius: Math.min(0.15 * height, 0.1 * width) };
  return { width, height, x: 0.62 * width, y: 0.13 * height, radius: Math.min(0.08 * height, 0.18 * width) };
}

export function drawSea(
  paint: Paint,
  sprites: Sprites,
  { width, height, x, y, radius }: Layout,
  seconds: number,
): void {
  paint.resetTransform();
  paint.drawImage(sprites.water, 0, 0);
  paint.fillStyle = "#a8e6ff";
  for (let flake = 1; flake <= 90; flake++) {
    const near = (flake * 0.37) % 1;
    const size = radius * (0.008 + 0.014 * near);
    const down = (flake * 0.7549 + seconds * (0.004 + 0.012 * near)) % 1;
    paint.globalAlpha = 0.12 + 0.35 * near;
    paint.fillRect(
      width * ((flake * flake * 0.618) % 1) + 6 * Math.sin(0.4 * seconds + flake),
      height * (1 - down),
      size,
      size,
    );
  }
  const place = (right: number, down: number, scale: number, lean: number, time: number): void => {
    const bob = 0.07 * Math.cos((TAU * time) / PULSE_SECONDS);
    paint.setTransform(radius * scale, 0, 0, radius * scale, x + radius * right, y + radius * (down + scale * bob));
    paint.rotate(lean + 0.04 * Math.sin(0.3 * time));
  };
  paint.globalAlpha = 0.3;
  for (const [right, down, scale] of [
    [2.6, 2.5, 0.3],
    [-2.3, 2.9, 0.2],
    [2.2, -1.9, 0.16],
  ]) {
    place(right, down, scale, 0.3, seconds + right);
    drawJellyfish(paint, sprites, seconds + right, 4);
  }
  paint.setTransform(radius, 0, 0, radius, x, y);
  // On a tall screen the words are below, and the bullets fade before they reach them.
  drawPattern(paint, sprites, seconds, ((width > height ? 2 : 0.45) * height - y) / radius);
  paint.globalAlpha = 1;
  place(0, 0, 1, 0.2, seconds);
  drawJellyfish(paint, sprites, seconds, 13);
}
