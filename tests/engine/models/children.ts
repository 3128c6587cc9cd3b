import { cosDegrees, sinDegrees } from "../../../src/engine/math/trigonometry.ts";
import { angleOf, setValue } from "./steer.ts";

export function followParent(body, tick) {
  const { parent } = body;
  if (!parent?.alive) return;
  const orbit = tick >= body.firstTick && !body.frozen ? body.orbit : 0;
  const [fromX, fromY] = [body.x - body.parentX, body.y - body.parentY];
  [body.parentX, body.parentY] = [parent.x, parent.y];
  body.x = Math.fround(parent.x + fromX * cosDegrees(orbit) - fromY * sinDegrees(orbit));
  body.y = Math.fround(parent.y + fromX * sinDegrees(orbit) + fromY * cosDegrees(orbit));
  if (orbit !== 0) setValue(body, "angle", angleOf(body) + orbit);
}
