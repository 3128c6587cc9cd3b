import { parentPort } from "node:worker_threads";
import { type Job, runJob } from "../src/cli/sweep/job.ts";
import type { Report } from "../src/cli/sweep/sweep.ts";

const send = (report: Report): void => parentPort?.postMessage(report);

parentPort?.on("message", async (job: Job) => {
  let sent = 0;
  const answer = await runJob(job, (fraction) => {
    if (fraction < sent + 0.002) return;
    sent = fraction;
    send(fraction);
  });
  send({ answer });
});
