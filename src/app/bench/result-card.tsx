import type { VNode } from "preact";
import type { RendererKind } from "../../render/renderer.ts";
import { type Measured, PARTS, type Skipped } from "./report.ts";

export const BACK_END_NAMES: Record<RendererKind, string> = { regl: "WebGL (regl)", webgpu: "WebGPU" };

export const formatCount = (bullets: number): string => bullets.toLocaleString("en");

function Figures({ result, targetFps }: { result: Measured; targetFps: number }): VNode {
  const { bullets, limitedBy, costs, keyToFrameMs, device, canvas, trials } = result;
  const longestMs = Math.max(1000 / targetFps, ...Object.values(costs.ms));
  const lightest = trials[trials.length - 1];
  return (
    <>
      {bullets > 0 ? (
        <p class="bench-count number">
          {formatCount(bullets)} <small>bullets at {targetFps} fps</small>
        </p>
      ) : (
        <p>
          No count held {targetFps} fps. Even {formatCount(lightest.bullets)} bullets ran at{" "}
          {lightest.framesPerSecond.toFixed(0)} fps and {lightest.ticksPerSecond.toFixed(0)} ticks a second.
        </p>
      )}
      <dl class="bench-facts">
        <dt>Limited by</dt>
        <dd>{limitedBy === "capacity" ? "the most bullets allowed" : limitedBy}</dd>
        <dt>Key to frame</dt>
        <dd class="number">{keyToFrameMs === undefined ? "not measured" : `${keyToFrameMs.toFixed(0)} ms`}</dd>
      </dl>
      <p class="eyebrow">A frame of {formatCount(costs.bullets)} bullets</p>
      <dl class="bench-costs">
        {PARTS.map((part) => (
          <div key={part} class={part === limitedBy ? "limiting" : undefined}>
            <dt>{part}</dt>
            <dd class="bench-bar" style={{ width: `${(100 * costs.ms[part]) / longestMs}%` }} />
            <dd class="number">{costs.ms[part].toFixed(1)} ms</dd>
          </div>
        ))}
      </dl>
      <p class="bench-device muted">
        {canvas.width} × {canvas.height} px on {device.name || "an unnamed GPU"}
      </p>
    </>
  );
}

export function ResultCard({ result, targetFps }: { result: Measured | Skipped; targetFps: number }): VNode {
  const name = BACK_END_NAMES[result.renderer];
  return (
    <section class="panel bench-result" aria-label={name}>
      <header>
        <h2>{name}</h2>
        {"device" in result && result.device.software && <span class="bench-badge">Software-rendered: no GPU</span>}
      </header>
      {"skipped" in result ? (
        <p class="muted">Skipped. {result.skipped}</p>
      ) : (
        <Figures result={result} targetFps={targetFps} />
      )}
    </section>
  );
}
