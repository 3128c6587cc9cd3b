/** Writes the line that brings a dropped picture or sound into a pattern. */
import { EditorState } from "@codemirror/state";
import { mediaKind } from "../../script/media.ts";
import { stemOf } from "../project/project.ts";
import { importFor } from "./pattern-language.ts";

const USUAL_SIZE_PX = 24;
const IMPORTS = /^import\b[^;"']*["'][^"'\n]+["'];?[^\n]*\n?/gm;

export interface Definition {
  readonly call: "defineStyle" | "defineSound";
  readonly line: string;
  /** How a script then uses it. */
  readonly use: string;
}

function pathFrom(importer: string, path: string): string {
  const [from, to] = [importer.split("/").slice(0, -1), path.split("/")];
  while (from.length > 0 && from[0] === to[0]) for (const parts of [from, to]) parts.shift();
  return ("../".repeat(from.length) || "./") + to.join("/");
}

export function definitionOf(entry: string, path: string, size?: { width: number; height: number }): Definition {
  const stem = stemOf(path).replace(/[^\p{L}\p{N}]+(.?)/gu, (_, next: string) => next.toUpperCase());
  const isSound = mediaKind(path) === "sound";
  // The ending keeps it clear of keywords, of the library's names and of the stock styles.
  const name = `${/^\p{L}/u.test(stem) ? stem : `my${stem}`}${isSound ? "Sound" : "Style"}`;
  const file = JSON.stringify(pathFrom(entry, path));
  if (isSound)
    return { call: "defineSound", line: `const ${name} = defineSound("${name}", ${file});`, use: `sound(${name})` };
  const side = Math.min(USUAL_SIZE_PX, Math.max(size?.width ?? 0, size?.height ?? 0) || USUAL_SIZE_PX);
  const line = `const ${name} = defineStyle("${name}", { image: ${file}, size: ${side}, radius: ${Math.ceil(side / 6)} });`;
  return { call: "defineStyle", line, use: `style: ${name}` };
}

/** The source with the definition after its imports, and the call imported. */
export function defineIn(source: string, { call, line }: Definition): string {
  const state = EditorState.create({ doc: source });
  const text = state.update({ changes: importFor(state.doc.toString(), call) }).newDoc.toString();
  const last = [...text.matchAll(IMPORTS)].at(-1);
  const at = last ? last.index + last[0].length : 0;
  return `${text.slice(0, at)}\n${line}\n${text.slice(at)}`;
}
