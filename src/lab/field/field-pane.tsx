import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../../analysis/wording.ts";
import { TICKS_PER_SECOND } from "../../runtime/protocol.ts";
import { describeRunning } from "../../session/messages.ts";
import type { Lab } from "../lab.ts";
import { LabIcon } from "../lab-icon.tsx";
import { PlaceLink } from "../panels/place-link.tsx";
import type { Flight } from "../run/flight.ts";
import type { Runner } from "../run/runner.ts";

function Counts({ lab }: { lab: Lab }): VNode {
  const { tick, bullets, hits: touches, dropped } = lab.readings.counts.value;
  const hitFrom = lab.readings.lastHitFrom.value;
  // A simulated player is safe for a while after each hit, and the arena is not.
  const hits = lab.runner.flight.value?.hits?.filter((hit) => hit.tick <= tick).length ?? touches;
  return (
    <div class="lab-chips top number">
      <p class="lab-chip">{counted(bullets, "bullet")}</p>
      {dropped > 0 && <p class="lab-chip warning">{dropped.toLocaleString("en")} dropped</p>}
      {hitFrom && hits > 0 && (
        <p class="lab-chip hit">
          Hit by <PlaceLink lab={lab} place={hitFrom} /> · {counted(hits, "hit")}
        </p>
      )}
    </div>
  );
}

function FlightChip({ runner, flight }: { runner: Runner; flight: Flight }): VNode {
  const seconds = Number((flight.inputs.length / TICKS_PER_SECOND).toFixed(1));
  return (
    <div class="lab-chips bottom" role="status">
      <p class="lab-chip">
        {runner.state.value.ended ? `The flight ends here, at ${seconds} s` : `Watching ${flight.pilot}`} ·{" "}
        <button type="button" class="lab-link" onClick={() => runner.restart()}>
          Leave it
        </button>
      </p>
    </div>
  );
}

function Status({ lab: { runner } }: { lab: Lab }): VNode {
  const [state, fault, running] = [runner.state.value, runner.fault.value, runner.running.value];
  if (state.fault && state.fault.kind !== "source") {
    return (
      <div class="lab-curtain" role="alert">
        <p>{state.fault.message}</p>
        {state.fault.kind === "crash" && <p class="muted">Your text is kept, and runs again at your next edit.</p>}
        <button type="button" class="button primary" onClick={() => runner.remount()}>
          Try again
        </button>
      </div>
    );
  }
  if (fault && !running) return <p class="lab-curtain muted">The pattern will run once its error is fixed.</p>;
  if (runner.flight.value && !fault) return <FlightChip runner={runner} flight={runner.flight.value} />;
  const stale = fault && fault.project !== running ? "Showing the last version that ran" : "";
  const steering = state.mode === "play" && !state.paused ? "Arrows or WASD move · Shift focuses" : "";
  const text = describeRunning(state) || stale || (state.halted ? "Stopped by an error" : steering);
  return (
    <div class="lab-chips bottom" role="status">
      {text && <p class={`lab-chip ${text === steering ? "" : "warning"}`}>{text}</p>}
    </div>
  );
}

export function FieldPane({ lab }: { lab: Lab }): VNode {
  const picture = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (picture.current ? lab.runner.attach(picture.current) : undefined), [lab]);

  const isFull = lab.layout.isFull.value;

  async function inspect({ clientX, clientY }: MouseEvent): Promise<void> {
    const point = lab.runner.session.peek()?.renderer?.toField(clientX, clientY);
    const bullet = point && (await lab.readings.select(point.x, point.y).catch(() => undefined));
    if (bullet?.firedFrom) lab.reveal(bullet.firedFrom);
  }

  return (
    <section class="lab-field" aria-label="Field">
      <div class="lab-frame">
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the gutter and the hit line give the same lines by keyboard. */}
        <div ref={picture} class="lab-picture" role="img" aria-label="The running pattern" onClick={inspect} />
      </div>
      <Counts lab={lab} />
      <Status lab={lab} />
      <button
        type="button"
        class="lab-tool lab-full"
        aria-label="Full screen"
        aria-pressed={isFull}
        title="Give the field the whole screen (F)"
        onClick={() => lab.layout.setFull(!isFull)}
      >
        <LabIcon name={isFull ? "shrink" : "expand"} />
      </button>
    </section>
  );
}
