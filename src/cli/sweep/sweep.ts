/** Shares a sweep's jobs among threads, and shows how far it has come. */
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { counted } from "../../analysis/wording.ts";
import { progressBar } from "../progress-bar.ts";
import { type Analysis, type Answer, failureOf, type Job, runJob } from "./job.ts";
import { nameOf } from "./subject.ts";

/** The build puts it beside the command's own files. */
const WORKER_FILE = "stress-worker.js";
/** A terminal has a bar. A log gets a line now and then, which shows that the job is alive. */
const PROGRESS_PERIOD_MS = process.stderr.isTTY ? 100 : 30_000;

/** A worker sends the fractions that it has done, and then this. */
export type Report<A extends Analysis = Analysis> = number | { readonly answer: Answer<A> };

/** Rejects if the worker dies first, as when it runs out of memory. */
function ask<A extends Analysis>(
  worker: Worker,
  job: Job<A>,
  onProgress: (fraction: number) => void,
): Promise<Answer<A>> {
  return new Promise((resolve, reject) => {
    const exited = (): void => reject(new Error("this run ended its worker thread. Run it alone to see why."));
    const heard = (report: Report<A>): void => {
      if (typeof report === "number") {
        onProgress(report);
        return;
      }
      worker.off("message", heard).off("error", reject).off("exit", exited);
      resolve(report.answer);
    };
    worker.on("message", heard).once("error", reject).once("exit", exited).postMessage(job);
  });
}

function progressOf(jobs: number, lanes: number): (lane: number, fraction: number, done: number) => void {
  const fractions = Array<number>(lanes).fill(0);
  let shownAt = performance.now();
  return (lane, fraction, done) => {
    fractions[lane] = fraction;
    if (performance.now() - shownAt < PROGRESS_PERIOD_MS) return;
    shownAt = performance.now();
    const whole = fractions.reduce((sum, part) => sum + part, done) / jobs;
    const label = `${Math.floor(100 * whole)}%, ${done} of ${counted(jobs, "run")} done`;
    if (process.stderr.isTTY) progressBar.show(whole, `${label}. Ctrl-C cancels.`);
    else console.error(label);
  };
}

/** Runs the jobs on up to `threads` threads, and returns their answers in the jobs' order. */
export async function sweep<A extends Analysis>(
  jobs: readonly Job<A>[],
  threads = availableParallelism(),
): Promise<NonNullable<Answer<A>>[]> {
  const answers: Answer<A>[] = [];
  const lanes = Math.min(threads, jobs.length);
  const show = progressOf(jobs.length, lanes);
  let [next, done] = [0, 0];
  async function work(lane: number): Promise<void> {
    const onProgress = (fraction: number): void => show(lane, fraction, done);
    let worker: Worker | undefined;
    for (let index = next++; index < jobs.length; index = next++) {
      try {
        if (lanes > 1) worker ??= new Worker(join(import.meta.dirname, WORKER_FILE));
        answers[index] = await (worker ? ask(worker, jobs[index], onProgress) : runJob(jobs[index], onProgress));
      } catch (error) {
        answers[index] = failureOf(nameOf(jobs[index].target), error);
        worker = undefined;
      }
      show(lane, 0, ++done);
    }
    await worker?.terminate();
  }
  await Promise.all(Array.from({ length: lanes }, (_, lane) => work(lane)));
  progressBar.clear();
  return answers.filter((answer) => answer !== undefined);
}
