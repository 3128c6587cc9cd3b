import { heading } from "./steer.ts";

const f = Math.fround;

function isBeyond(body) {
  const margin = Math.max(64, body.isLaser ? 0 : 2 * body.radius * Math.abs(body.scale));
  const isPast = (start, along, drift, size) => {
    const end = f(start + f(along * body.length));
    const velocity = body.edge === "enter" ? f(f(along * body.speed) + drift) : 0;
    return (Math.max(start, end) < -margin && velocity <= 0) || (Math.min(start, end) > size + margin && velocity >= 0);
  };
  const [across, down] = heading(body.angle);
  return isPast(body.x, across, body.driftX, 480) || isPast(body.y, down, body.driftY, 640);
}

export function hasEnded(body, tick) {
  body.ticksOutside = body.edge !== "keep" && isBeyond(body) ? body.ticksOutside + 1 : 0;
  return body.ticksOutside > body.trail || tick >= body.lastTick;
}
