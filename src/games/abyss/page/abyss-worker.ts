import { serve } from "../../../api/index.ts";
import { abyss } from "../rules/abyss.ts";

serve([abyss]);
