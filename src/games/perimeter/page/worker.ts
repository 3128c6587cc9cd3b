import { serve } from "../../../runtime/serve.ts";
import { defence } from "../rules/perimeter.ts";

serve([defence]);
