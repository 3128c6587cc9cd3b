import { expose } from "comlink";
import { JOBS } from "../src/lab/analyses/jobs.ts";

expose(JOBS);
