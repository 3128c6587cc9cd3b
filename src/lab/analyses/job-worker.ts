import { type Remote, wrap } from "comlink";
import type { JOBS } from "./jobs.ts";

export type Jobs = Remote<typeof JOBS>;

/** A worker for the analyses, off the page's thread and the running pattern's. */
export class JobWorker {
  private readonly worker = new Worker(new URL("../../../workers/lab.ts", import.meta.url), { type: "module" });
  private readonly jobs = wrap<typeof JOBS>(this.worker);
  private readonly crashed = new Promise<never>((_, reject) => {
    this.worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error("The analysis could not be loaded, or crashed. Try again, or reload the page."));
    };
  });

  /** Never settles if the worker is ended first. */
  run<T>(job: (jobs: Jobs) => Promise<T>): Promise<T> {
    return Promise.race([job(this.jobs), this.crashed]);
  }

  end(): void {
    this.worker.terminate();
  }
}
