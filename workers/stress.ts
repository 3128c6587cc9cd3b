import { parentPort } from "node:worker_threads";
import { type Job, runJob } from "../src/cli/stress/job.ts";

parentPort?.on("message", async (job: Job) => parentPort?.postMessage(await runJob(job)));
