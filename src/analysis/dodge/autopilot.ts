import type { Game, Scenario } from "../../engine/game.ts";
import type { AutopilotResult, AutopilotSettings } from "../types.ts";

export declare function flyAutopilot(game: Game, scenario: Scenario, settings: AutopilotSettings): AutopilotResult;
