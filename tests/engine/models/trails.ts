export function extendTrail(body) {
  if (body.trail > 0) body.points = [...body.points, [body.x, body.y]].slice(-body.trail);
}

/** Newest first, as x0, y0, x1, y1. */
export const stretchesOf = ({ points }) =>
  points
    .slice(1)
    .map((point, i) => [...points[i], ...point])
    .reverse();
