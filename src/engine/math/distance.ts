/** The squared distance from the origin to the segment from (x0, y0) to (x1, y1). */
export function originToSegment2(x0: number, y0: number, x1: number, y1: number): number {
  const dx = x1 - x0;
  const dy = y1 - y0;
  const along = Math.min(1, Math.max(0, -(x0 * dx + y0 * dy) / Math.max(dx * dx + dy * dy, 1e-30)));
  const x = x0 + along * dx;
  const y = y0 + along * dy;
  return x * x + y * y;
}

/** The squared distance between the segment from the origin to (dx, dy) and that from (x0, y0) to (x1, y1). */
export function moveToSegment2(dx: number, dy: number, x0: number, y0: number, x1: number, y1: number): number {
  const startSide = x0 * y1 - y0 * x1;
  const endSide = (x0 - dx) * (y1 - dy) - (y0 - dy) * (x1 - dx);
  if (startSide * endSide < 0 && (dx * y0 - dy * x0) * (dx * y1 - dy * x1) < 0) return 0;
  return Math.min(
    originToSegment2(x0, y0, x1, y1),
    originToSegment2(x0 - dx, y0 - dy, x1 - dx, y1 - dy),
    originToSegment2(x0, y0, x0 - dx, y0 - dy),
    originToSegment2(x1, y1, x1 - dx, y1 - dy),
  );
}
