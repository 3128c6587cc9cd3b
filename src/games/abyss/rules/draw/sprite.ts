import type { Pen } from "../../../../api/game.ts";
import { type Sprite, stepAt } from "../sprites.ts";

/** Draws the frame of this tick, turned by `angle`. Set the pen's other styles first. */
export function drawSprite(pen: Pen, sprite: Sprite, tick: number, x: number, y: number, angle: number): void {
  const { frames, trims, width, height } = sprite;
  const step = stepAt(sprite, tick);
  pen.turned(angle);
  if (!trims) {
    pen.image(frames[step], x, y, width, height);
    return;
  }
  const trim = trims[step];
  const cos = Math.cos((angle * Math.PI) / 180);
  const sin = Math.sin((angle * Math.PI) / 180);
  const across = trim.x * width;
  const down = trim.y * height;
  pen.image(
    frames[step],
    x + across * cos - down * sin,
    y + across * sin + down * cos,
    trim.width * width,
    trim.height * height,
  );
}
