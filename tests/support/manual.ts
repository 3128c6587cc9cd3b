import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** A `diff` block replaces its `-` lines, or adds its `+` lines after its line of context. */
function patched(text, diff) {
  const lines = diff.trimEnd().split("\n");
  const marked = (mark) => lines.flatMap((line) => (line[0] === mark ? [line.slice(1).trim()] : [])).join("\n");
  const found = marked(" ") || marked("-");
  if (!text.includes(found)) throw new Error(`The manual changes ${found}, which is not there.`);
  return text.replace(found, () => marked(" ") + marked("+"));
}

/** Does to a folder what a page of the manual says: each code block that names a file writes or changes it. */
export function follow(page, folder) {
  const manual = readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8");
  for (const [, language, name, code] of manual.matchAll(/^```(\w+) (\S+)\n(.*?)^```/gms)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, language === "diff" ? patched(readFileSync(path, "utf8"), code) : code);
  }
}
