import { defence } from "../src/games/defence/defence.ts";
import { serve } from "../src/runtime/serve.ts";

serve([defence]);
