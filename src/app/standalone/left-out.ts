/** vite.config.ts puts these in the place of large modules that a built game does not need. */
import { Edits, type Rewritten } from "../../script/pattern/source/edits.ts";

/** `hailstorm build` has erased the types already. */
export const eraseTypes = (text: string): Rewritten => new Edits(text).apply();

/** Only a replay from elsewhere can get here, since `hailstorm build` keeps the interpreter in a game that needs it. */
function refuse(): never {
  throw new Error("This run needs the interpreter, which this game was built without.");
}

export { refuse as binaryUrl, refuse as Interpreter, refuse as interpretedProgram };
