import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import { version } from "../../../package.json";
import { MAX_CAPACITY } from "../../engine/limits.ts";
import type { RendererKind } from "../../render/renderer.ts";
import { tabMemory } from "../../ui/storage/tab-memory.ts";
import { notify } from "../../ui/widgets/notify.ts";
import { Page } from "../../ui/widgets/page.tsx";
import { messageOf } from "../../ui/widgets/problem.tsx";
import type { SceneProps } from "../../ui/widgets/router.ts";
import { runBenchmark } from "./benchmark.ts";
import { Graph, type Line, type Sample } from "./graph.tsx";
import { formatReport, type Report } from "./report.ts";
import { BACK_END_NAMES, formatCount, ResultCard } from "./result-card.tsx";
import { LEAST_COUNT } from "./search.ts";
import "./bench.css";

const BULLETS: Line[] = [{ label: "Bullets", of: "bullets", color: "--accent" }];
const RATE: Line[] = [{ label: "Frames a second", of: "framesPerSecond", color: "--good" }];
const TIMES: Line[] = [
  { label: "Moving them, ms", of: "tickMs", color: "--pink" },
  { label: "Sending them to draw, ms", of: "mainThreadMs", color: "--gold" },
];

const lastReport = tabMemory(
  `bench-report-${version}`,
  v.custom<Report>((stored) => v.is(v.object({ backEnds: v.array(v.unknown()) }), stored)),
);

/** `#/bench?most=N` stops the rise at N bullets. */
function mostBullets(asked: string | null): number {
  return Math.min(Math.max(Math.floor(Number(asked)) || MAX_CAPACITY, LEAST_COUNT), MAX_CAPACITY);
}

function JsonPanel({ report }: { report: Report }): VNode {
  const json = formatReport(report);
  const text = useRef<HTMLTextAreaElement>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(json);
      notify("Copied the results.");
    } catch {
      text.current?.select();
      notify("The browser refused to copy. The results are selected: press Ctrl+C.", "warning");
    }
  };
  return (
    <section class="panel bench-json">
      <header>
        <h2>All the figures, to share</h2>
        <button type="button" class="button small" onClick={copy}>
          Copy JSON
        </button>
      </header>
      <textarea ref={text} readOnly rows={9} aria-label="The results as JSON" value={json} />
    </section>
  );
}

export function BenchScene({ route }: SceneProps): VNode {
  const picture = useRef<HTMLDivElement>(null);
  const [run, setRun] = useState<AbortController>();
  const [samples, setSamples] = useState<readonly Sample[]>([]);
  const [latest, setLatest] = useState<{ renderer: RendererKind; bullets: number }>();
  const [report, setReport] = useState(lastReport.get());
  const [stopped, setStopped] = useState<string>();

  useEffect(() => {
    if (!run || !picture.current) return;
    const { signal } = run;
    const hidden = new Error("The test stopped because this tab was hidden. Keep it in view, and run again.");
    document.addEventListener("visibilitychange", () => run.abort(hidden), { signal });
    const start = performance.now();
    runBenchmark({
      picture: picture.current,
      most: mostBullets(route.query.get("most")),
      signal,
      onCount: (renderer, bullets) => setLatest({ renderer, bullets }),
      onTrial: (trial) => setSamples((old) => [...old, { ...trial, seconds: (performance.now() - start) / 1000 }]),
      onReport(results) {
        lastReport.set(results);
        setReport(results);
      },
    })
      .catch((error) => setStopped(messageOf(error)))
      .finally(() => setRun(undefined));
    return () => run.abort();
  }, [run, route]);

  const stop = (): void => run?.abort(new Error("Stopped."));
  const begin = (): void => {
    setLatest(undefined);
    setSamples([]);
    setReport(undefined);
    setStopped(undefined);
    setRun(new AbortController());
  };

  const button = (
    <button
      type="button"
      class={run ? "button" : "button primary"}
      onClick={run ? stop : begin}
      data-autofocus
      data-once
    >
      {run ? "Stop" : report || stopped ? "Run again" : "Run the benchmark"}
    </button>
  );
  return (
    <Page title="Benchmark" actions={button}>
      {!run && stopped && <p role="alert">{stopped}</p>}
      <div class="bench-live">
        <div class="bench-screen">
          <div ref={picture} class="bench-picture" />
          {run && latest && (
            <p class="bench-reading number">
              <strong>{formatCount(latest.bullets)}</strong> bullets, drawn with {BACK_END_NAMES[latest.renderer]}
            </p>
          )}
          {!run && <Introduction report={report} />}
        </div>
        <div class="bench-graphs">
          <Graph lines={BULLETS} leastTop={1000} samples={samples} />
          <Graph lines={RATE} leastTop={70} samples={samples} />
          <Graph lines={TIMES} leastTop={2} samples={samples} />
        </div>
      </div>
      <div class="bench-results" aria-live="polite">
        {report?.backEnds.map((result) => (
          <ResultCard key={result.renderer} result={result} targetFps={report.targetFps} />
        ))}
      </div>
      {report && !run && <JsonPanel report={report} />}
    </Page>
  );
}

function Introduction({ report }: { report: Report | undefined }): VNode {
  const best = Math.max(0, ...(report?.backEnds.map((result) => ("bullets" in result ? result.bullets : 0)) ?? []));
  return (
    <div class="bench-introduction">
      <h2>
        {report && best > 0 && `${formatCount(best)} bullets at ${report.targetFps} frames a second`}
        {report && best === 0 && `This machine did not reach ${report.targetFps} frames a second`}
        {!report && "How many bullets can this machine show smoothly?"}
      </h2>
      <p class="muted">
        {report?.softwareRendered
          ? "This browser is drawing without a graphics card. A machine that uses one should do far better."
          : "We add bullets until the picture stops being smooth, and tell you how many there were. Each one moves and can hit a player, as in a game. The test runs twice, once for each way that a browser can draw. It takes about a minute. Keep this tab in view."}
      </p>
    </div>
  );
}
