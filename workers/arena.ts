import { arena } from "../src/games/arena/arena.ts";
import { serve } from "../src/runtime/serve.ts";

serve([arena]);
