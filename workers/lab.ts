import { expose } from "comlink";
import { JOBS } from "../src/app/lab/analyses/jobs.ts";

expose(JOBS);
