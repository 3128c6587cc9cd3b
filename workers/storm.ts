import { storm } from "../src/games/storm/storm.ts";
import { serve } from "../src/runtime/serve.ts";

serve([storm]);
