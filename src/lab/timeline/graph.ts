import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { TICKS_PER_SECOND } from "../../runtime/protocol.ts";
import { type Series, timeScale } from "./series.ts";

const [BULLETS, TIME, GRID, LABELS] = ["#5ee9f5", "#ffd772", "#23435f80", "#93b1c9"];
const TICK_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600].map((seconds) => seconds * TICKS_PER_SECOND);

function clockTime(tick: number): string {
  const seconds = tick / TICKS_PER_SECOND;
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function fade({ ctx, bbox }: uPlot): CanvasGradient {
  const gradient = ctx.createLinearGradient(0, bbox.top, 0, bbox.top + bbox.height);
  gradient.addColorStop(0, `${BULLETS}55`);
  gradient.addColorStop(1, `${BULLETS}08`);
  return gradient;
}

/** Names the top of each scale, in the corner. */
function labelScales({ ctx, scales, bbox }: uPlot, font: string): void {
  const gap = 6 * devicePixelRatio;
  const bullets = Math.round(scales.bullets.max ?? 0).toLocaleString("en");
  ctx.save();
  Object.assign(ctx, { font, textAlign: "left", textBaseline: "top", fillStyle: BULLETS });
  ctx.fillText(bullets, gap, bbox.top);
  ctx.fillStyle = TIME;
  ctx.fillText(`${Math.round(scales.ms.max ?? 0)} ms`, 2 * gap + ctx.measureText(bullets).width, bbox.top);
  ctx.restore();
}

/** Bullets and tick time against ticks. The plot spans the element's whole width, as the slider over it does. */
export class Graph {
  private readonly plot: uPlot;
  private readonly resizes: ResizeObserver;

  constructor(element: HTMLElement) {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const size = (): { width: number; height: number } => ({
      width: Math.max(1, element.clientWidth),
      height: Math.max(2 * rem, element.clientHeight),
    });
    const font = (pixelRatio: number): string => `${Math.round(0.7 * rem * pixelRatio)}px system-ui, sans-serif`;
    const line = { points: { show: false } };
    const options: uPlot.Options = {
      ...size(),
      padding: [2, 0, 0, 0],
      hooks: { draw: [(plot) => labelScales(plot, font(devicePixelRatio))] },
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false },
        bullets: { range: (_plot, _least, most) => [0, Number((1.1 * Math.max(9, most)).toPrecision(2))] },
        ms: { range: (plot) => [0, timeScale(plot.data[2] as Series[2])] },
      },
      series: [
        {},
        { ...line, scale: "bullets", stroke: BULLETS, fill: fade, width: 1.5 },
        { ...line, scale: "ms", stroke: `${TIME}90`, width: 1 },
        { ...line, scale: "bullets", stroke: `${BULLETS}60`, dash: [3, 3], width: 1 },
      ],
      axes: [
        {
          size: 1.1 * rem,
          gap: 0.2 * rem,
          space: 4 * rem,
          align: 1,
          font: font(1),
          stroke: LABELS,
          grid: { stroke: GRID, width: 1 },
          ticks: { show: false },
          incrs: TICK_STEPS,
          values: (plot, ticks) =>
            ticks.map((tick) => (tick === 0 || tick === plot.scales.x.max ? "" : clockTime(tick))),
        },
        { show: false },
      ],
    };
    this.plot = new uPlot(options, [[], [], [], []], element);
    this.resizes = new ResizeObserver(() => this.plot.setSize(size()));
    this.resizes.observe(element);
  }

  show(series: Series): void {
    this.plot.setData(series);
  }

  dispose(): void {
    this.resizes.disconnect();
    this.plot.destroy();
  }
}
