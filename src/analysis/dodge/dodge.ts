import type { Scenario } from "../../engine/game.ts";
import type { DodgeResult, DodgeSettings } from "../types.ts";

export declare function analyseDodge(scenario: Scenario, settings: DodgeSettings): DodgeResult;
