// A light is cast towards the player, and bursts.
import { aim, fire, ring, self, sound, tween } from "hailstorm/pattern";
import { byRank, NOTICE, shots } from "../lib/tools.js";

function* bait() {
  yield tween(self, { speed: 0 }, 70, "out");
  sound("burst");
  ring(shots(5, 14, 18, 22), { angle: aim(), speed: byRank(1.2, 1.8), warn: NOTICE, style: "star", color: "yellow" });
  ring(shots(5, 14, 18, 22), {
    angle: aim() + 12,
    speed: byRank(0.9, 1.4),
    warn: NOTICE,
    style: "dot",
    color: "orange",
  });
  self.vanish();
}

export default function* () {
  fire({ angle: aim(), speed: 4.5, style: "orb", color: "yellow", script: bait });
}
