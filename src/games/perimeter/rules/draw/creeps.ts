import type { Pen } from "../../../../api/game.ts";
import { CREEPS, type Creep } from "../data/creeps.ts";
import type { PerimeterWorld } from "../state.ts";
import { FROST, INK, mix, RADIANS_PER_DEGREE, WHITE } from "./colors.ts";

type Creeps = Readonly<Record<"x" | "y" | "dx" | "dy" | "kind" | "id" | "hitsLeft" | "slowPercent", ArrayLike<number>>>;

/** Past this many creeps, each is a single shape. */
const MOST_DETAILED_CREEPS = 900;
const BEADS_PER_ARM = 9;
const BOSS_ARMS = 3;
const SWARM_SCALE_PER_RADIUS = 0.15;

const SHADES = CREEPS.map(({ color }) => mix(color, INK, 0.28));
const FROZEN = CREEPS.map(({ color }) => mix(color, FROST, 0.65));

/** Each creep spins at its own rate, from -7.5 to 7.5 degrees a tick. */
function spinAngle(id: number, tick: number): number {
  const halfDegreesPerTick = ((id * 13) % 31) + 720 - 15;
  return ((halfDegreesPerTick * (tick % 720)) % 720) >> 1;
}

export function armsLeft({ fraysAt }: Creep, hitsLeft: number): number {
  let arms = BOSS_ARMS;
  for (let i = 0; i < fraysAt.length; i++) if (hitsLeft <= fraysAt[i]) arms--;
  return arms;
}

function drawBoss(pen: Pen, creeps: Creeps, row: number, tick: number): void {
  const kind = creeps.kind[row];
  const creep = CREEPS[kind];
  const x = creeps.x[row];
  const y = creeps.y[row];
  const dx = creeps.dx[row];
  const dy = creeps.dy[row];
  const radius = creep.width / 2;
  const rim = creeps.slowPercent[row] > 0 ? FROST : creep.color;
  const whole = armsLeft(creep, creeps.hitsLeft[row]);
  pen.moved(dx, dy).alpha(0.85).disc(x, y, radius, INK);
  pen.moved(dx, dy).outline(3).disc(x, y, radius, rim);
  for (let arm = 0; arm < BOSS_ARMS; arm++) {
    for (let bead = 1; bead <= BEADS_PER_ARM; bead++) {
      const angle = (120 * arm + 19 * bead - 5 * tick + 40 * creeps.id[row]) * RADIANS_PER_DEGREE;
      const out = (0.14 + (0.66 * bead) / BEADS_PER_ARM) * radius;
      const size = (arm < whole ? 0.15 - 0.005 * bead : 0.035) * radius;
      pen.moved(dx, dy).disc(x + out * Math.cos(angle), y + out * Math.sin(angle), size, creep.color);
    }
  }
  drawEyes(pen, creeps, row, 0.17 * radius, tick);
  if (creeps.hitsLeft[row] === creep.hits) return;
  const left = (1.3 * radius * creeps.hitsLeft[row]) / creep.hits;
  const top = y - radius - 8;
  pen.moved(dx, dy).line(x - 0.65 * radius, top, x + 0.65 * radius, top, 9, INK);
  pen.moved(dx, dy).line(x - 0.65 * radius, top, x - 0.65 * radius + left, top, 5, creep.color);
}

/** They look where they are going, and blink now and then. */
function drawEyes(pen: Pen, creeps: Creeps, row: number, size: number, tick: number): void {
  const dx = creeps.dx[row];
  const dy = creeps.dy[row];
  const glance = (0.42 * size) / (Math.hypot(dx, dy) || 1);
  const blinks = (tick + 37 * creeps.id[row]) % 170 > 163;
  for (let side = -1; side <= 1; side += 2) {
    const x = creeps.x[row] + 1.05 * side * size + glance * dx;
    const y = creeps.y[row] + glance * dy;
    if (blinks) {
      pen.moved(dx, dy).line(x - 0.5 * size, y, x + 0.5 * size, y, 0.45 * size, INK);
    } else {
      pen.moved(dx, dy).disc(x, y, size, WHITE);
      pen.moved(dx, dy).disc(x + glance * dx, y + glance * dy, 0.56 * size, INK);
    }
  }
}

function drawLayered(pen: Pen, creeps: Creeps, row: number, tick: number): void {
  const kind = creeps.kind[row];
  const { shape, color, width } = CREEPS[kind];
  const x = creeps.x[row];
  const y = creeps.y[row];
  const dx = creeps.dx[row];
  const dy = creeps.dy[row];
  const isSlowed = creeps.slowPercent[row] > 0;
  const waddle = 13 * Math.sin(tick / (isSlowed ? 12 : 4) + creeps.id[row]);
  if (isSlowed)
    pen
      .moved(dx, dy)
      .alpha(0.75)
      .turned(waddle)
      .polygon(x, y, 0.88 * width, 6, FROST);
  // An inked edge, the shaded side, and the lit one.
  for (let layer = 0; layer < 3; layer++) {
    const size = layer === 0 ? width + 3 : layer === 1 ? width - 1 : width - 5;
    const fill = layer === 0 ? INK : layer === 1 ? SHADES[kind] : color;
    const lift = layer === 2 ? 1.5 : 0;
    pen.moved(dx, dy).turned(waddle);
    if (shape === "square") pen.rectangle(x - lift / 2, y - lift, size, size, fill);
    else pen.disc(x - lift / 2, y - lift, size / 2 + 1.5, fill);
  }
  drawEyes(pen, creeps, row, 0.19 * width, tick);
}

function drawCreep(pen: Pen, creeps: Creeps, row: number, tick: number): void {
  if (CREEPS[creeps.kind[row]].shape === "spiral") drawBoss(pen, creeps, row, tick);
  else drawLayered(pen, creeps, row, tick);
}

/** An unhurt creep at (0, 0), as the panels show it. */
export function drawIdleCreep(pen: Pen, kind: number): void {
  const zero = [0];
  const still = { x: zero, y: zero, dx: zero, dy: zero, id: zero, slowPercent: zero };
  drawCreep(pen, { ...still, kind: [kind], hitsLeft: [CREEPS[kind].hits] }, 0, 0);
}

function drawCrowd(pen: Pen, creeps: PerimeterWorld["tables"]["creeps"], tick: number, scale: number): void {
  const { count, x, y, dx, dy, kind, id, slowPercent } = creeps;
  for (let row = 0; row < count; row++) {
    const creep = CREEPS[kind[row]];
    const color = slowPercent[row] > 0 ? FROZEN[kind[row]] : creep.color;
    const width = creep.width * scale;
    pen.moved(dx[row], dy[row]);
    if (creep.shape === "square") pen.turned(spinAngle(id[row], tick)).rectangle(x[row], y[row], width, width, color);
    else pen.disc(x[row], y[row], width / 2, color);
  }
}

export function drawCreeps({ tables: { creeps }, data, tick }: PerimeterWorld, pen: Pen): void {
  const { swarm } = data.map;
  if (swarm || creeps.count > MOST_DETAILED_CREEPS) {
    drawCrowd(pen, creeps, tick, swarm ? Math.min(1, swarm.creepRadius * SWARM_SCALE_PER_RADIUS) : 1);
    return;
  }
  for (let row = 0; row < creeps.count; row++) {
    drawCreep(pen, creeps, row, tick);
  }
}
