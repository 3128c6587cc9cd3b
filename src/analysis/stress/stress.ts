import type { Scenario } from "../../engine/game.ts";
import type { StressResult, StressSettings } from "../types.ts";

export declare function stressRun(scenario: Scenario, settings: StressSettings): StressResult;
