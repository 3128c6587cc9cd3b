import { createHash } from "node:crypto";

const SAMPLES = 12;
const POSITIONS_SHOWN = 4;

/** A few positions to read when a test fails, and a digest of every bullet's position and radius, to the bit. */
function sample({ world, inspector }) {
  const numbers = [];
  inspector.forEachBullet((x, y, radius) => numbers.push(x + 0, y + 0, radius));
  const live = numbers.length / 3;
  const shown = Math.min(live, POSITIONS_SHOWN);
  const positions = Array.from({ length: shown }, (_, i) => {
    const at = 3 * Math.floor((i * live) / shown);
    return `${numbers[at].toFixed(2)},${numbers[at + 1].toFixed(2)}`;
  });
  const { tick, score, player, bullets } = world;
  return {
    tick,
    score,
    hits: player.hits,
    grazes: player.grazes,
    fired: bullets.fired,
    live,
    player: `${player.x.toFixed(2)},${player.y.toFixed(2)}`,
    positions: positions.join(" "),
    digest: createHash("sha256").update(Float32Array.from(numbers)).digest("hex").slice(0, 16),
  };
}

/** What a replay does when `verifyReplay` plays it. The release's build gave the fixtures through this function. */
export function observe(verifyReplay, replay, games) {
  const every = Math.ceil(replay.inputs.length / SAMPLES);
  const samples = [];
  const { game, ticks, score, hits, peakBullets, outcome } = verifyReplay(replay, games, (simulation) => {
    const { tick } = simulation.world;
    if (tick % every === 0 || tick === replay.inputs.length) samples.push(sample(simulation));
  });
  return { game, ticks, score, hits, peakBullets, outcome, samples };
}
