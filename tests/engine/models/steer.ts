// Each file here is one of the kernels again, a body at a time in plain arithmetic, rounding as the kernel does.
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

export const angleOf = (body) => body.windings * 360 + body.angle;

export function setValue(body, name, value) {
  if (name !== "angle") {
    body[name] = f(value + 0);
    return;
  }
  const turns = Math.trunc(value * (1 / 360));
  body.windings = f(turns + 0);
  body.angle = f(value - 360 * turns + 0);
}

export function steerAndMove(body) {
  [body.dx, body.dy] = [0, 0];
  if (body.waiting || body.frozen) return;
  if (body.accel !== 0) body.speed = Math.min(Math.max(f(body.speed + body.accel), body.minSpeed), body.maxSpeed);
  body.angle = f(body.angle + body.turn);
  if (Math.abs(body.angle) > 720) {
    const turns = f(f(body.angle / 360) + ROUNDER) - ROUNDER;
    body.windings = f(body.windings + turns);
    body.angle = f(body.angle - f(turns * 360));
  }
  body.driftX = f(body.driftX + body.ax);
  body.driftY = f(body.driftY + body.ay);
  const [across, down] = heading(body.angle);
  body.dx = f(f(body.speed * across) + body.driftX);
  body.dy = f(f(body.speed * down) + body.driftY);
  body.x = f(body.x + body.dx);
  body.y = f(body.y + body.dy);
}
