/** Puts a game into the package's prebuilt site, so that building needs no bundler. */

import type { Scenario } from "../../engine/game.ts";
import { SERVED_FILES_PATH } from "../../runtime/served-files.ts";
import { TYPESCRIPT_FILE } from "../../script/pattern/source/imports.ts";
import { toJavaScript } from "../../script/pattern/source/to-javascript.ts";
import { readPackaged } from "../packaged.ts";

/** Contents by path, with forward slashes. */
export type SiteFiles = Record<string, Uint8Array>;

interface Game {
  readonly scenario: Scenario;
  readonly title: string;
  readonly id: string;
  readonly needsInterpreter: boolean;
}

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The site has no TypeScript parser, which would be a tenth of its size. */
function withoutTypes(files: Scenario["files"] = {}): Scenario["files"] {
  const erased = Object.entries(files).map(([path, text]) => [
    path,
    TYPESCRIPT_FILE.test(path) ? toJavaScript(path, text).text : text,
  ]);
  return Object.fromEntries(erased);
}

export function siteFiles({ scenario: { entry, files }, title, id, needsInterpreter }: Game): SiteFiles {
  const site = readPackaged(needsInterpreter ? "dist/site-interpreted" : "dist/site");
  const blanks: Record<string, string> = { title, storage: `hailstorm-game:${encodeURIComponent(id)}` };
  const page = site["index.html"].toString().replace(/\{\{(\w+)\}\}/g, (_, name) => escapeHtml(blanks[name]));
  return {
    ...site,
    "index.html": Buffer.from(page),
    [SERVED_FILES_PATH.slice(1)]: Buffer.from(JSON.stringify({ entry, files: withoutTypes(files) })),
  };
}
