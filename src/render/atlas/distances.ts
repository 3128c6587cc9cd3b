/** Signed distances to shapes at the origin, negative inside. All are mirrored in the x axis, and take y ≥ 0. */

export function norm(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Exact at the edge, and close near it. */
export function ellipse(x: number, y: number, halfLength: number, halfWidth: number): number {
  const level = norm(x / halfLength, y / halfWidth);
  return (level * (level - 1)) / norm(x / (halfLength * halfLength), y / (halfWidth * halfWidth));
}

/** Where two equal discs overlap: pointed at both ends. */
export function lens(x: number, y: number, halfLength: number, halfWidth: number): number {
  const offset = (halfLength * halfLength - halfWidth * halfWidth) / (2 * halfWidth);
  const along = Math.abs(x);
  const pastTip = (along - halfLength) * offset > y * halfLength;
  return pastTip ? norm(along - halfLength, y) : norm(along, y + offset) - offset - halfWidth;
}

/** `corners` holds x, y pairs from the front tip to the back one, both on the axis. */
export function outline(x: number, y: number, corners: readonly number[]): number {
  let nearest = Infinity;
  let inside = false;
  for (let i = 0; i + 2 < corners.length; i += 2) {
    const fromX = x - corners[i];
    const fromY = y - corners[i + 1];
    const edgeX = corners[i + 2] - corners[i];
    const edgeY = corners[i + 3] - corners[i + 1];
    const along = Math.min(1, Math.max(0, (fromX * edgeX + fromY * edgeY) / (edgeX * edgeX + edgeY * edgeY)));
    const offX = fromX - along * edgeX;
    const offY = fromY - along * edgeY;
    nearest = Math.min(nearest, offX * offX + offY * offY);
    if (fromX < 0 !== fromX < edgeX && fromY < (fromX / edgeX) * edgeY) inside = !inside;
  }
  return inside ? -Math.sqrt(nearest) : Math.sqrt(nearest);
}

/** Corners for `outline`: a five-pointed star. */
export function starCorners(outer: number, inner: number): number[] {
  return Array.from({ length: 6 }, (_, corner) => {
    const radius = corner % 2 === 0 ? outer : inner;
    return [radius * Math.cos((corner * Math.PI) / 5), radius * Math.sin((corner * Math.PI) / 5)];
  }).flat();
}
