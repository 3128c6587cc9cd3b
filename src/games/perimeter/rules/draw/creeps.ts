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

const CORES = CREEPS.map(({ color }) => mix(color, WHITE, 0.6));
const FROZEN = CREEPS.map(({ color }) => mix(color, FROST, 0.65));

/** Each creep spins at its own rate, from -7.5 to 7.5 degrees a tick. */
export function spinAngle(id: number, tick: number): number {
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
  pen.moved(dx, dy).disc(x, y, 0.2 * radius, WHITE);
}

function drawLayered(pen: Pen, creeps: Creeps, row: number, tick: number): void {
  const kind = creeps.kind[row];
  const { shape, color, width } = CREEPS[kind];
  const x = creeps.x[row];
  const y = creeps.y[row];
  const dx = creeps.dx[row];
  const dy = creeps.dy[row];
  const angle = spinAngle(creeps.id[row], tick);
  const isSlowed = creeps.slowPercent[row] > 0;
  const rim = isSlowed ? WHITE : INK;
  const body = width - 4;
  const core = 0.35 * width;
  const ice = 0.85 * width;
  if (isSlowed) pen.moved(dx, dy).alpha(0.7).turned(angle).polygon(x, y, ice, 6, FROST);
  if (shape === "square") {
    pen.moved(dx, dy).turned(angle).rectangle(x, y, width, width, rim);
    pen.moved(dx, dy).turned(angle).rectangle(x, y, body, body, color);
    pen.moved(dx, dy).turned(angle).rectangle(x, y, core, core, CORES[kind]);
  } else {
    pen.moved(dx, dy).disc(x, y, width / 2 + 2, rim);
    pen.moved(dx, dy).disc(x, y, width / 2, color);
    pen.moved(dx, dy).turned(angle).polygon(x, y, core, 3, CORES[kind]);
  }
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
