import { danmaku } from "../src/games/danmaku/danmaku.ts";
import { serve } from "../src/runtime/serve.ts";

serve([danmaku]);
