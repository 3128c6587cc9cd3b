import type { SimulationOptions } from "../engine/simulation-types.ts";

/** For a simulation that tries things out. What a pattern logs there belongs to no run that the author asked for. */
export const QUIET: SimulationOptions = { log() {} };
