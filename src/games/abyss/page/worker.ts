import { serve } from "../../../runtime/serve.ts";
import { danmaku } from "../rules/abyss.ts";

serve([danmaku]);
