import { serve } from "../runtime/serve.ts";
import { arena } from "./arena.ts";

serve([arena]);
