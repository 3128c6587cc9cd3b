import { storm } from "../src/bench/storm.ts";
import { serve } from "../src/runtime/serve.ts";

serve([storm]);
