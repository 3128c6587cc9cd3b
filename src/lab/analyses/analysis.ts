import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { messageOf } from "../../ui/widgets/problem.tsx";
import { type Jobs, JobWorker } from "./job-worker.ts";

export type AnalysisState<Result, Progress> =
  | { readonly state: "idle" }
  | { readonly state: "running"; readonly progress?: Progress }
  | { readonly state: "done"; readonly result: Result }
  | { readonly state: "failed"; readonly message: string };

/** One kind of job, and how its latest run stands. */
export class Analysis<Result, Progress = never> {
  readonly status = signal<AnalysisState<Result, Progress>>({ state: "idle" });
  private worker: JobWorker | undefined;

  constructor(private readonly job: (jobs: Jobs, report: (progress: Progress) => void) => Promise<Result>) {}

  get result(): Result | undefined {
    const status = this.status.value;
    return status.state === "done" ? status.result : undefined;
  }

  async start(): Promise<void> {
    this.reset();
    const worker = new JobWorker();
    this.worker = worker;
    this.status.value = { state: "running" };
    const report = proxy((progress: Progress) => {
      if (this.worker === worker) this.status.value = { state: "running", progress };
    });
    const status = await worker
      .run((jobs) => this.job(jobs, report))
      .then(
        (result) => ({ state: "done", result }) as const,
        (error: unknown) => ({ state: "failed", message: messageOf(error) }) as const,
      );
    if (this.worker !== worker) return;
    this.endWorker();
    this.status.value = status;
  }

  /** Cancels a run, or forgets its result. */
  reset(): void {
    this.endWorker();
    if (this.status.peek().state !== "idle") this.status.value = { state: "idle" };
  }

  private endWorker(): void {
    this.worker?.end();
    this.worker = undefined;
  }
}
