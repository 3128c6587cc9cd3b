import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import type { Trial } from "./report.ts";

export interface Sample extends Trial {
  readonly seconds: number;
}

export interface Line {
  readonly label: string;
  readonly of: "bullets" | "framesPerSecond" | "tickMs" | "mainThreadMs";
  /** A CSS variable of the theme. */
  readonly color: string;
}

interface GraphProps {
  /** A constant. */
  readonly lines: readonly Line[];
  /** The axis reaches at least this high. */
  readonly leastTop: number;
  readonly samples: readonly Sample[];
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

function createPlot(element: HTMLElement, lines: readonly Line[], leastTop: number): uPlot {
  const style = getComputedStyle(element);
  const axis: uPlot.Axis = {
    font: `12px ${style.fontFamily}`,
    stroke: style.getPropertyValue("--muted"),
    grid: { stroke: style.getPropertyValue("--line"), width: 0.5 },
    ticks: { show: false },
  };
  const series = lines.map(({ color }) => {
    const stroke = style.getPropertyValue(color);
    return { stroke, fill: `${stroke}1c`, width: 2, points: { show: true, size: 5, fill: stroke } };
  });
  return new uPlot(
    {
      width: 0,
      height: 0,
      legend: { show: false },
      cursor: { show: false },
      padding: [6, 14, 0, 0],
      scales: {
        x: { time: false, range: (_, __, last) => [0, Math.max(20, last ?? 0)] },
        y: { range: (_, __, most) => [0, Math.max(leastTop, 1.1 * (most ?? 0))] },
      },
      axes: [
        { ...axis, size: 20, values: (_, ticks) => ticks.map((seconds) => `${seconds} s`) },
        { ...axis, size: 42, space: 22, values: (_, ticks) => ticks.map(COMPACT.format) },
      ],
      series: [{}, ...series],
    },
    [[], ...lines.map(() => [])],
    element,
  );
}

/** Some of the trials' numbers, over time. */
export function Graph({ lines, leastTop, samples }: GraphProps): VNode {
  const area = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot | undefined>(undefined);
  useEffect(() => {
    if (!area.current) return;
    const created = createPlot(area.current, lines, leastTop);
    const resizes = new ResizeObserver(([{ contentRect }]) => created.setSize(contentRect));
    resizes.observe(area.current);
    plot.current = created;
    return () => {
      resizes.disconnect();
      created.destroy();
    };
  }, [lines, leastTop]);
  useEffect(() => {
    const columns = lines.map(({ of }) => samples.map((sample) => sample[of]));
    plot.current?.setData([samples.map(({ seconds }) => seconds), ...columns]);
  }, [lines, samples]);

  return (
    <figure class="bench-graph">
      <figcaption>
        {lines.map(({ label, color }) => (
          <span key={label} class="eyebrow" style={{ color: `var(${color})` }}>
            {label}
          </span>
        ))}
      </figcaption>
      <div ref={area} />
    </figure>
  );
}
