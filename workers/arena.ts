import { arena } from "../src/arena/arena.ts";
import { serve } from "../src/runtime/serve.ts";

serve([arena]);
