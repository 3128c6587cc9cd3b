/** Makes projects of the files that an author drops or chooses. */
import { readerOf } from "../../script/sources.ts";
import type { PatternChoice } from "../../ui/files/pattern-files.ts";
import { type Files, fileName, gatherFiles, newProject, type Project } from "./project.ts";

/** Files that are chosen one by one lose their folders, so a name alone will do. */
function finderIn(files: Files): (path: string) => string | undefined {
  const byName = Object.fromEntries(Object.entries(files).map(([path, text]) => [fileName(path), text]));
  return (path) => readerOf(files)(path) ?? readerOf(byName)(fileName(path));
}

export function projectsOf(choices: readonly PatternChoice[]): Project[] {
  const find = finderIn(choices[0].files);
  return choices.map(({ entry }) => newProject(gatherFiles(entry, find)));
}

/** Those of `offered` that `project` imports and lacks, under the paths that it wants them at. */
export function importsAmong(offered: Files, project: Project): Files {
  const [own, find] = [readerOf(project.files), finderIn(offered)];
  const { files } = gatherFiles(project.entry, (path) => own(path) ?? find(path));
  return Object.fromEntries(Object.entries(files).filter(([path]) => own(path) === undefined));
}
