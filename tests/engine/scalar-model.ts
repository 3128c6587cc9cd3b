// The kernels again, one body at a time in plain arithmetic. Every step rounds to float32, as the SIMD lanes do.
import * as K from "../../src/engine/kernels/layout.ts";
import { STYLE_RADIUS_PX } from "../../src/engine/looks.ts";

const f = Math.fround;
const ROUNDER = 12582912;
const SIN = [-0.16666655, 0.008332161, -0.00019515296].map(f);
const COS = [-0.49999896, 0.041656297, -0.0013597823].map(f);

const polynomial = (z, [a, b, c]) => f(z * f(a + f(z * f(b + f(z * c)))));

export function heading(degrees) {
  const quarters = f(f(degrees * f(1 / 90)) + ROUNDER) - ROUNDER;
  const x = f(f(degrees - f(quarters * 90)) * f(Math.PI / 180));
  const z = f(x * x);
  const sine = f(x + f(x * polynomial(z, SIN)));
  const cosine = f(1 + polynomial(z, COS));
  return [
    [cosine, sine],
    [-sine, cosine],
    [-cosine, -sine],
    [sine, -cosine],
  ][quarters & 3];
}

export function sweptDistance2(x, y, dx, dy) {
  const along = f(f(f(x * dx) + f(y * dy)) / f(f(dx * dx) + f(dy * dy)));
  const back = along > 0 ? Math.min(1, along) : 0;
  const nearX = f(x - f(back * dx));
  const nearY = f(y - f(back * dy));
  return f(f(nearX * nearX) + f(nearY * nearY));
}

function steer(body) {
  if (body.meta & (K.WAITING | K.FROZEN)) {
    body.dx = body.dy = 0;
    return;
  }
  if (body.meta & K.CURVED) {
    if (body.accel !== 0) body.speed = Math.min(Math.max(f(body.speed + body.accel), body.minSpeed), body.maxSpeed);
    body.angle = f(body.angle + body.turn);
    if (Math.abs(body.angle) > 720) {
      const turns = f(f(body.angle / 360) + ROUNDER) - ROUNDER;
      body.windings = f(body.windings + turns);
      body.angle = f(body.angle - f(turns * 360));
    }
  }
  [body.dx, body.dy] = heading(body.angle).map((part) => f(body.speed * part));
  if (body.meta & K.DRIFTING) {
    body.driftX = f(body.driftX + body.ax);
    body.driftY = f(body.driftY + body.ay);
    body.dx = f(body.dx + body.driftX);
    body.dy = f(body.dy + body.driftY);
  }
}

export const isBullet = (meta) => (meta & (K.ALIVE | K.UNLISTED)) === K.ALIVE;

/** x, y, dx, dy and the look, as a frame shows them. */
export function published({ x, y, dx, dy, angle, meta }) {
  const move = dx === 0 && dy === 0 ? heading(angle).map((part) => f(part * f(0.0001))) : [dx, dy];
  return [x, y, ...move, isBullet(meta) ? meta & K.LOOK : 0];
}

function touchPlayer(body, player, totals) {
  if (!(body.meta & K.STYLE) || body.meta & (K.GHOST | K.FRIENDLY)) return;
  const radius = f(STYLE_RADIUS_PX[body.meta & K.STYLE] * Math.abs(body.scale));
  const distance2 = sweptDistance2(
    f(body.x - player.x),
    f(body.y - player.y),
    f(body.dx - player.dx),
    f(body.dy - player.dy),
  );
  const within = (range) => distance2 < f(f(radius + range) ** 2);
  if (within(player.grazeRadius)) {
    if (!(body.meta & K.GRAZED)) totals.grazes++;
    body.meta |= K.GRAZED;
  }
  if (within(player.hitRadius)) {
    if (!(body.meta & K.HIT)) totals.hits++;
    totals.touching++;
    body.meta |= K.HIT;
  }
}

/** The fused pass, without its broad test of nearness, for a player far from the edges. Changes `bodies`. */
export function sweep(bodies, { player, width, height, margin, tick, edgesMatter }) {
  const totals = { hits: 0, grazes: 0, touching: 0, culled: 0, listed: [] };
  for (const [index, body] of bodies.entries()) {
    if (body.meta === 0) continue;
    steer(body);
    body.x = f(body.x + body.dx);
    body.y = f(body.y + body.dy);
    body.meta = body.dx === 0 && body.dy === 0 ? body.meta | K.STALE : body.meta & ~K.STALE;
    if (!(body.meta & K.GHOST)) body.meta &= ~K.WAITING;

    const { x, y, meta } = body;
    const isBeyond = (slack) => x < -slack || x > width + slack || y < -slack || y > height + slack;
    const needsScalarCode =
      meta & K.ALIVE && meta & K.EXTRA && (meta & K.RIGGED || body.due <= tick || (edgesMatter && isBeyond(0)));
    const gone = isBullet(meta) && isBeyond(margin);
    const fast = f(Math.abs(body.dx) + Math.abs(body.dy)) > margin / 2;
    if (needsScalarCode || (gone && (fast || meta & (K.TRACKED | K.FRIENDLY)))) {
      totals.listed.push(index);
    } else if (gone) {
      body.meta = 0;
      totals.culled++;
    } else if (isBullet(meta)) {
      touchPlayer(body, player, totals);
    }
  }
  return totals;
}

const EASES = [(t) => t, (t) => t * t, (t) => t * (2 - t), (t) => t * t * (3 - 2 * t)];

export const tweened = ({ from, to, ticks, ease }, elapsed) =>
  elapsed < ticks ? from + (to - from) * EASES[ease](elapsed / ticks) : to;
