const f = Math.fround;

export function sweptDistance2(x, y, dx, dy) {
  const along = f(f(f(x * dx) + f(y * dy)) / f(f(dx * dx) + f(dy * dy)));
  const back = along > 0 ? Math.min(1, along) : 0;
  const nearX = f(x - f(back * dx));
  const nearY = f(y - f(back * dy));
  return f(f(nearX * nearX) + f(nearY * nearY));
}
