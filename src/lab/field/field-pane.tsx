import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { counted } from "../../analysis/wording.ts";
import { describeRunning } from "../../session/messages.ts";
import type { Lab } from "../lab.ts";
import { PlaceLink } from "../panels/place-link.tsx";

function Counts({ lab }: { lab: Lab }): VNode {
  const { bullets, hits, dropped } = lab.readings.counts.value;
  const hitFrom = lab.readings.lastHitFrom.value;
  return (
    <div class="lab-chips top number">
      <p class="lab-chip">{counted(bullets, "bullet")}</p>
      {dropped > 0 && <p class="lab-chip warning">{dropped.toLocaleString("en")} dropped</p>}
      {hitFrom && (
        <p class="lab-chip hit">
          Hit by <PlaceLink lab={lab} place={hitFrom} /> · {counted(hits, "hit")}
        </p>
      )}
    </div>
  );
}

function Status({ lab: { runner } }: { lab: Lab }): VNode {
  const [state, fault, running] = [runner.state.value, runner.fault.value, runner.running.value];
  if (state.fault && state.fault.kind !== "source") {
    return (
      <div class="lab-curtain" role="alert">
        <p>{state.fault.message}</p>
        <button type="button" class="button primary" onClick={() => runner.remount()}>
          Try again
        </button>
      </div>
    );
  }
  if (fault && !running) return <p class="lab-curtain muted">The pattern will run once its error is fixed.</p>;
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
        <Counts lab={lab} />
        <Status lab={lab} />
      </div>
    </section>
  );
}
