import type { VNode } from "preact";
import type { RendererKind } from "../../render/renderer.ts";
import { TICKS_PER_SECOND } from "../../runtime/protocol.ts";
import { type Measured, PARTS, type PartName, type Skipped } from "./report.ts";

export const BACK_END_NAMES: Record<RendererKind, string> = { regl: "WebGL", webgpu: "WebGPU" };

export const formatCount = (bullets: number): string => bullets.toLocaleString("en");

const PART_NAMES: Record<PartName, string> = {
  simulation: "Moving them",
  upload: "Sending them",
  drawing: "Drawing them",
};

const LIMITS: Record<Measured["limitedBy"], string> = {
  simulation: "The processor could not move more bullets in time.",
  upload: "More bullets could not be sent to the graphics card in time.",
  drawing: "More bullets could not be drawn in time.",
  capacity: "That is the most that the test tries. This machine had time to spare.",
  memory: "There was no memory for more bullets.",
};

function Figures({ result, targetFps }: { result: Measured; targetFps: number }): VNode {
  const { bullets, limitedBy, costs, keyToFrameMs, device, canvas, trials } = result;
  const longestMs = Math.max(1000 / targetFps, ...Object.values(costs.ms));
  const lightest = trials[trials.length - 1];
  return (
    <>
      {bullets > 0 ? (
        <p class="bench-count number">
          {formatCount(bullets)} <small>bullets at {targetFps} frames a second</small>
        </p>
      ) : (
        <p>
          Even {formatCount(lightest.bullets)} bullets were too many: {lightest.framesPerSecond.toFixed(0)} frames a
          second, with the game at {Math.round((100 * lightest.ticksPerSecond) / TICKS_PER_SECOND)}% of its speed.
        </p>
      )}
      <p>
        {LIMITS[limitedBy]}{" "}
        {keyToFrameMs !== undefined && `A key press took ${keyToFrameMs.toFixed(0)} ms to reach the picture.`}
      </p>
      <p class="muted">
        A smooth frame may take {(1000 / targetFps).toFixed(1)} ms (thousandths of a second). With{" "}
        {formatCount(costs.bullets)} bullets, the time went on:
      </p>
      <dl class="bench-costs">
        {PARTS.map((part) => (
          <div key={part} class={part === limitedBy ? "limiting" : undefined}>
            <dt>{PART_NAMES[part]}</dt>
            <dd class="bench-bar" style={{ width: `${(100 * costs.ms[part]) / longestMs}%` }} />
            <dd class="number">{costs.ms[part].toFixed(1)} ms</dd>
          </div>
        ))}
      </dl>
      <p class="bench-device muted">
        {canvas.width} × {canvas.height} pixels, drawn by {device.name || "an unnamed graphics card"}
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
        {"device" in result && result.device.software && (
          <span class="bench-badge">Software-rendered: no graphics card</span>
        )}
      </header>
      {"skipped" in result ? (
        <p class="muted">Not tested. {result.skipped}</p>
      ) : (
        <Figures result={result} targetFps={targetFps} />
      )}
    </section>
  );
}
