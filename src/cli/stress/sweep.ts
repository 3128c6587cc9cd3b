import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { RunRecord } from "../../analysis/report/run-record.ts";
import { failedJob, type Job, runJob } from "./job.ts";

/** The build puts it beside the command's own files. */
const WORKER_FILE = "stress-worker.js";

/** Rejects if the worker dies first, as when it runs out of memory. */
function ask(worker: Worker, job: Job): Promise<RunRecord | undefined> {
  return new Promise((resolve, reject) => {
    const exited = (): void => reject(new Error("this run ended its worker thread. Run it alone to see why."));
    const answered = (record: RunRecord | undefined): void => {
      worker.off("error", reject).off("exit", exited);
      resolve(record);
    };
    worker.once("message", answered).once("error", reject).once("exit", exited).postMessage(job);
  });
}

/** Runs the jobs on up to `threads` threads, and returns their records in the jobs' order. */
export async function sweep(
  jobs: readonly Job[],
  threads: number,
  onDone: (count: number) => void,
): Promise<RunRecord[]> {
  const records: (RunRecord | undefined)[] = [];
  const lanes = Math.min(threads, jobs.length);
  let [next, done] = [0, 0];
  async function work(): Promise<void> {
    let worker: Worker | undefined;
    for (let index = next++; index < jobs.length; index = next++) {
      try {
        if (lanes > 1) worker ??= new Worker(join(import.meta.dirname, WORKER_FILE));
        records[index] = await (worker ? ask(worker, jobs[index]) : runJob(jobs[index]));
      } catch (error) {
        records[index] = failedJob(jobs[index], error);
        worker = undefined;
      }
      onDone(++done);
    }
    await worker?.terminate();
  }
  await Promise.all(Array.from({ length: lanes }, work));
  return records.filter((record) => record !== undefined);
}
