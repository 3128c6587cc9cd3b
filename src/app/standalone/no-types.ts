import { Edits, type Rewritten } from "../../script/pattern/source/edits.ts";

/** Takes the place of the TypeScript parser in this site's bundle. `hailstorm build` has erased the types already. */
export const eraseTypes = (text: string): Rewritten => new Edits(text).apply();
