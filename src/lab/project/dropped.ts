/** Makes projects of the files that an author drops or chooses. */
import { isInPackage, SCRIPT_FILE } from "../../script/pattern/source/imports.ts";
import { readerOf } from "../../script/sources.ts";
import { type Files, fileName, gatherFiles, newProject, type Project } from "./project.ts";

/** Files that are chosen one by one lose their folders, so a name alone will do. */
function finderIn(files: Files): (path: string) => string | undefined {
  const byName = Object.fromEntries(Object.entries(files).map(([path, text]) => [fileName(path), text]));
  return (path) => readerOf(files)(path) ?? (isInPackage(path) ? undefined : readerOf(byName)(fileName(path)));
}

/** A newer copy of the open pattern keeps the imports that were not dropped with it. */
export function projectsOf(offered: Files, entries: readonly string[], open?: Project): Project[] {
  const find = finderIn(offered);
  return entries.map((entry) => {
    const own = readerOf(open && fileName(open.entry) === entry ? open.files : {});
    return newProject(gatherFiles(entry, (path) => find(path) ?? own(path)));
  });
}

/** Which of `paths` a dropped file stands for: the one of its name whose folders agree with its own the furthest. */
function placeAmong(paths: readonly string[], dropped: string): string | undefined {
  const agreement = (path: string): number => {
    const [ours, theirs] = [path, dropped].map((each) => each.replace(SCRIPT_FILE, ".js").split("/").reverse());
    const differsAt = ours.findIndex((part, i) => part !== theirs[i]);
    return differsAt < 0 ? ours.length + 0.5 : differsAt;
  };
  const most = Math.max(0, ...paths.map(agreement));
  const best = paths.filter((path) => most > 0 && agreement(path) === most);
  if (best.length <= 1) return best.at(0);
  throw new Error(`${dropped} could be ${best.join(" or ")}. Drop it with its folder, or paste it into its tab.`);
}

/**
 * The dropped files under the paths that `project` has or wants them at, if they are all parts of it. With a pattern
 * of their own among them, they are not.
 */
export function partsOf(project: Project, offered: Files, patterns: readonly string[]): Files | undefined {
  const parts: Record<string, string> = {};
  const unplaced = new Set(Object.keys(offered));
  // A file that has just been placed may import others of the drop.
  for (let before = Infinity; unplaced.size < before; ) {
    before = unplaced.size;
    const { missing } = gatherFiles(project.entry, readerOf({ ...project.files, ...parts }));
    const paths = [...Object.keys(project.files), ...missing].filter(
      (path) => !Object.hasOwn(parts, path) && !isInPackage(path),
    );
    for (const dropped of unplaced) {
      const path = placeAmong(paths, dropped);
      if (path === undefined || path === project.entry) continue;
      // An import that is still missing may be met in either language.
      parts[missing.includes(path) ? path.replace(/[^/]*$/, () => fileName(dropped)) : path] = offered[dropped];
      unplaced.delete(dropped);
    }
  }
  if ([...unplaced].some((path) => patterns.includes(path) || Object.hasOwn(project.files, path))) return undefined;
  // A module that nothing imports is more likely a pattern that lacks its default export, which its error will say.
  if (Object.keys(parts).length === 0 && [...unplaced].some((path) => SCRIPT_FILE.test(path))) return undefined;
  for (const path of unplaced) parts[path] ??= offered[path];
  return parts;
}
