import { effect, useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Lab } from "../lab.ts";
import { Graph } from "./graph.ts";
import { seriesFor, spanFor } from "./series.ts";

function Flags({ lab, span }: { lab: Lab; span: number }): VNode {
  const fairness = lab.analyses.fairness.result;
  const flags = [
    { kind: "tightest", label: "tightest", tick: fairness?.tightest?.tick },
    { kind: "error", label: "no way out", tick: fairness?.impossibleAtTick },
    { kind: "error", label: "error", tick: lab.runner.fault.value?.tick },
    ...(lab.runner.flight.value?.hits ?? []).map(({ tick, unfair }) => ({
      kind: unfair ? "unfair" : "graded",
      label: unfair ? "unfair" : "hit",
      tick,
    })),
  ];
  return (
    <>
      {flags.map(
        ({ kind, label, tick }) =>
          tick !== undefined &&
          tick <= span && (
            <span
              key={label + tick}
              class={`lab-flag ${kind} ${tick > 0.9 * span ? "late" : ""}`}
              style={{ left: `${(100 * tick) / span}%` }}
            >
              <span>{label}</span>
            </span>
          ),
      )}
    </>
  );
}

/** The graph, with a slider over it whose thumb is the playhead. */
export function Timeline({ lab }: { lab: Lab }): VNode {
  const { readings, analyses, runner } = lab;
  const plot = useRef<HTMLDivElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  /** While the hand is ahead of the simulation, the playhead stays with the hand. */
  const seeks = useRef(0);
  const span = useComputed(() => spanFor(readings.history.value.bullets.length - 1, analyses.ticks.value));
  const session = runner.session.value;

  function followTick(): void {
    if (slider.current && session && seeks.current === 0) slider.current.valueAsNumber = session.tick;
  }
  useLayoutEffect(() => {
    followTick();
    return session?.on("frame", followTick);
  }, [session, span.value]);

  useLayoutEffect(() => {
    if (!plot.current) return;
    const graph = new Graph(plot.current);
    const stop = effect(() =>
      graph.show(seriesFor(readings.history.value, analyses.forecast.result?.timeline.bullets ?? [], span.value)),
    );
    return () => {
      stop();
      graph.dispose();
    };
  }, [lab]);

  async function scrub(tick: number): Promise<void> {
    seeks.current++;
    await runner.scrub(tick);
    seeks.current--;
    followTick();
  }

  return (
    <div class="lab-timeline">
      <div ref={plot} class="lab-plot" />
      <Flags lab={lab} span={span.value} />
      <input
        ref={slider}
        type="range"
        aria-label="Timeline"
        min="0"
        max={span.value}
        onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
