import type { VNode } from "preact";
import { milliseconds } from "../../analysis/wording.ts";
import { FASTEST_SPEED, SLOWEST_SPEED, TICKS_PER_SECOND } from "../../runtime/protocol.ts";
import { Icon } from "../../ui/widgets/icon.tsx";
import type { Lab } from "../lab.ts";
import { LabIcon } from "../lab-icon.tsx";
import { WholeNumber } from "../panels/whole-number.tsx";
import { LAST_TICK } from "../project/link.ts";

const SPEEDS = [SLOWEST_SPEED, 0.25, 0.5, 1, 2, 4, FASTEST_SPEED];

function Readout({ lab: { readings, runner } }: { lab: Lab }): VNode {
  const { tick, bullets } = readings.counts.value;
  const tickMs = readings.history.value.tickMs.at(tick);
  const hash = readings.hash.value;
  return (
    <>
      <div class="lab-tick">
        <span>tick</span>
        <WholeNumber
          label="Tick"
          value={tick}
          least={0}
          most={LAST_TICK}
          patient
          onChange={(wanted) => runner.scrub(wanted)}
        />
        <span class="number">{(tick / TICKS_PER_SECOND).toFixed(2)} s</span>
      </div>
      <p class="lab-readout number">
        {hash?.tick === tick && (
          <span class="hash" title="Covers all state. Equal hashes mean equal runs.">
            hash <code data-tick={tick}>{hash.hash}</code>
          </span>
        )}
        <span class="bullets">{bullets.toLocaleString("en")} live</span>
        <span class="time">{milliseconds(tickMs ?? 0)} ms a tick</span>
      </p>
    </>
  );
}

export function Transport({ lab }: { lab: Lab }): VNode {
  const { runner } = lab;
  const paused = runner.paused.value;
  const { speed, mode } = runner.state.value;
  return (
    <div class="lab-transport">
      <button type="button" class="lab-tool" aria-label="Restart" title="Restart (R)" onClick={() => runner.restart()}>
        <LabIcon name="restart" />
      </button>
      <button
        type="button"
        class="lab-tool"
        aria-label="Step back"
        title="Step back (,)"
        onClick={() => runner.step(-1)}
      >
        <Icon name="stepBack" />
      </button>
      <button
        type="button"
        class="lab-tool main"
        aria-label={paused ? "Play" : "Pause"}
        title="Play or pause (Space)"
        onClick={() => runner.toggle()}
      >
        <Icon name={paused ? "play" : "pause"} />
      </button>
      <button
        type="button"
        class="lab-tool"
        aria-label="Step forward"
        title="Step forward (.)"
        onClick={() => runner.step(1)}
      >
        <Icon name="stepForward" />
      </button>
      <select
        aria-label="Speed"
        value={speed}
        onChange={({ currentTarget }) => runner.session.peek()?.setSpeed(Number(currentTarget.value))}
      >
        {SPEEDS.map((value) => (
          <option key={value} value={value}>
            {value}×
          </option>
        ))}
      </select>
      <button
        type="button"
        class="button small"
        aria-pressed={mode === "play" && !paused}
        title="Steer the player from this tick on"
        onClick={() => runner.takeOver()}
      >
        Take over
      </button>
      <Readout lab={lab} />
    </div>
  );
}
