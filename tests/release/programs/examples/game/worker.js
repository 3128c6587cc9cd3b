import { serve } from "hailstorm";
import game from "./game.js";

serve([game]);
