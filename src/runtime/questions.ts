import { HAZARD_FLOATS } from "../engine/simulation-types.ts";
import type { Questions } from "./protocol.ts";
import type { Timeline } from "./timeline/timeline.ts";

export function questionsFor(timeline: Timeline): Questions {
  const { simulation, history, profile } = timeline;
  const { inspector } = simulation;
  return {
    hash: () => ({ tick: timeline.tick, hash: simulation.hash() }),
    history: (fromTick) => history.since(fromTick),
    bulletAt: (x, y, slack) => inspector.bulletAt(x, y, slack),
    bullet: (handle) => inspector.bullet(handle),
    profile: () => profile?.read() ?? { fired: [], steps: [] },
    log: () => inspector.log(),
    threads: () => inspector.threads(),
    lastHitFrom: () => inspector.lastHitFrom,
    hazards() {
      const { data, count } = inspector.hazards();
      return { data: data.slice(0, HAZARD_FLOATS * count), count };
    },
    cellSize: () => inspector.cellSize,
  };
}
