import { serve } from "../../../api/index.ts";
import { perimeter } from "../rules/perimeter.ts";

serve([perimeter]);
