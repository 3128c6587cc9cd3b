/** Any file that a pattern imports, as the text of an ES module. */
import { locator, type Place, SourceError } from "../../../engine/errors.ts";
import { Edits, type Rewritten } from "./edits.ts";
import { JSON_FILE, TYPESCRIPT_FILE } from "./imports.ts";
import { parseModule } from "./parse.ts";
import { eraseTypes } from "./typescript/erase.ts";

function wrapJson(text: string, locate: (offset: number) => Place): Rewritten {
  const edits = new Edits(text);
  edits.insert(0, "export default ");
  const wrapped = edits.apply();
  try {
    JSON.parse(text);
  } catch (error) {
    // Not every engine says where, but the JavaScript parser finds most mistakes too.
    const position = /position (\d+)/.exec(String(error))?.[1];
    if (position === undefined) parseModule(wrapped.text, (offset) => locate(wrapped.originalOffset(offset)));
    const problem = "this is not valid JSON. Look for a missing or extra comma, a comment, or a key with no quotes.";
    throw new SourceError(locate(Number(position ?? 0)), problem);
  }
  return wrapped;
}

/** `locate` takes an offset in the JavaScript to its place in the file as it was written. */
export function toJavaScript(path: string, source: string): { text: string; locate: (offset: number) => Place } {
  // Spaces keep the columns.
  const text = source.replace(/^\uFEFF?#!|^\uFEFF/, (start) =>
    start.endsWith("!") ? "//".padStart(start.length) : " ",
  );
  const locate = locator(path, text);
  const rewrite = TYPESCRIPT_FILE.test(path) ? eraseTypes : JSON_FILE.test(path) ? wrapJson : undefined;
  if (!rewrite) return { text, locate };
  const rewritten = rewrite(text, locate);
  return { text: rewritten.text, locate: (offset) => locate(rewritten.originalOffset(offset)) };
}
