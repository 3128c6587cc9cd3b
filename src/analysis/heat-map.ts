import type { Scenario } from "../engine/game.ts";
import type { HeatMap, RunSettings } from "./types.ts";

export declare function dangerMap(scenario: Scenario, settings: RunSettings): HeatMap;
