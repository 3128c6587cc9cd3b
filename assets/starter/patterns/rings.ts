// The lanterns' pattern, and the one to read first.
// A pattern is a generator: it fires, and `yield 75` waits 75 ticks.
import { aim, param, rank, ring, type Script } from "hailstorm/pattern";
import { star } from "./looks";

export default function* (): Script {
  // `rank` is 0 on Easy and 1 on Lunatic. The level gives the "count".
  const count = param("count", 12) * (1 + rank);
  for (;;) {
    // Angles are in degrees, and aim() is the one that points at the player.
    ring(count, { angle: aim(), speed: 1.7, style: star, color: "#a8ecff", spin: 3 });
    yield 75;
  }
}
