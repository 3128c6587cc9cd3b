// The player's bomb: a storm of feathers. For a ship's pattern, aim() points at the nearest enemy.
import { aim, ring, type Script, self, sound } from "hailstorm/pattern";
import { bell, feather } from "./looks";

function* swoop(): Script {
  yield 24;
  self.angle = aim();
  self.speed = 13;
}

export default function* (): Script {
  sound(bell);
  for (let turn = 0; turn < 8; turn++) {
    ring(14, { angle: turn * 9, speed: 5, style: feather, color: "#ffd977", damage: 2, script: swoop });
    yield 6;
  }
}
