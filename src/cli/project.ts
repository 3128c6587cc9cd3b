/** Reads the files of a game from the disk, and none from outside its project's folder. */
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import type { FileSource } from "../games/listing.ts";
import { gameOfFile } from "../games/rules.ts";
import { portable, readSource } from "./files.ts";

const MARKERS = ["game.json", "package.json"];
/** How far above a level its campaign is looked for. */
const CAMPAIGN_DEPTH = 3;
const SCRIPT = /\.(m?[jt]s|xml)$/i;
const PACKAGE_FILE = /(^|[/\\])node_modules[/\\].*\.([cm]?js|json)$/i;

interface ProjectOptions {
  /** Refuses a name whose letter case differs from the file's, even on a disk that does not mind. */
  readonly exactCase?: boolean;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

function foldersAbove(file: string): string[] {
  const folder = dirname(file);
  return folder === file ? [] : [folder, ...foldersAbove(folder)];
}

/** Empty for any other file, and for one that cannot be read. */
function jsonText(path: string): string {
  try {
    return (/\.jsonc?$/i.test(path) && readSource(path)) || "";
  } catch {
    return "";
  }
}

const isLevelIn = (folders: readonly string[], path: string): boolean =>
  folders.some((folder) => isInside(folder, path)) && gameOfFile(jsonText(path)) !== undefined;

function holdsCampaignOf(folder: string, level: string): boolean {
  return namesIn(folder).some((name) => {
    const text = jsonText(join(folder, name));
    return text.includes(basename(level)) && gameOfFile(text)?.format?.leadsFolder?.(text);
  });
}

/** The project's folder, and the folders that patterns and levels may lie in. */
function foldersOf(entry: string): { root: string; forScripts: string[] } {
  const above = foldersAbove(entry);
  const marked = above.find((folder) => MARKERS.some((name) => existsSync(join(folder, name))));
  if (marked !== undefined) return { root: marked, forScripts: [marked] };
  const root = above.slice(0, CAMPAIGN_DEPTH + 1).find((folder) => holdsCampaignOf(folder, entry)) ?? above[0];
  // A loose level has always been able to share patterns and levels with its neighbours.
  return { root, forScripts: [dirname(root), ...(isInside(process.cwd(), root) ? [process.cwd()] : [])] };
}

/**
 * The path as the disk spells it below `folder`, and whether that takes another letter case. A Mac stores an accent
 * apart from its letter where an editor types them as one, so those count as the same.
 */
function spelling(folder: string, path: string): { path: string; otherCase: boolean } | undefined {
  let found = folder;
  let otherCase = false;
  for (const part of relative(folder, path).split(sep)) {
    const names = namesIn(found);
    const wanted = part.normalize();
    const same = names.includes(part) ? part : names.find((name) => name.normalize() === wanted);
    const name = same ?? names.find((each) => each.normalize().toLowerCase() === wanted.toLowerCase());
    if (name === undefined) return undefined;
    otherCase ||= same === undefined;
    found = join(found, name);
  }
  return { path: found, otherCase };
}

/** Where to find a file, or else why it is not read. Neither is there for one that is simply missing. */
type Finding = { readonly path?: string; readonly refusal?: string };

/** The files that `entry`, a game's JSON file, may read. Paths start from the current folder, as `entry` does. */
export function projectOf(entry: string, { exactCase = false }: ProjectOptions = {}): Required<FileSource> {
  const { root, forScripts } = foldersOf(resolve(entry));
  const outside = `is outside the project's folder, ${portable(root)}. Move it inside, or put a game.json or a package.json in a folder that holds both.`;

  function find(given: string): Finding {
    const wanted = resolve(given);
    if (wanted === resolve(entry)) return { path: given };
    // Package managers hoist and link what they install.
    if (PACKAGE_FILE.test(relative(root, wanted))) return { path: given };
    const isShareable = SCRIPT.test(wanted) || (!isInside(root, wanted) && isLevelIn(forScripts, wanted));
    const allowed = isShareable ? forScripts : [root];
    const folder = allowed.find((each) => isInside(each, wanted));
    if (folder === undefined) return { refusal: outside };
    const found = spelling(folder, wanted);
    if (!found || !existsSync(found.path)) return { path: given };
    if (found.otherCase && (exactCase || !existsSync(wanted))) {
      const name = portable(relative(root, found.path));
      return {
        refusal: `differs in letter case from the file "${name}", and web hosts tell them apart. Spell it as the file does.`,
      };
    }
    const real = realpathSync(found.path);
    if (!allowed.some((each) => isInside(realpathSync(each), real))) {
      return { refusal: `is a link that leads outside the project's folder, ${portable(root)}. Copy the file in.` };
    }
    return { path: existsSync(wanted) ? given : portable(found.path) };
  }

  return {
    read(given) {
      const { path } = find(given);
      return path === undefined ? undefined : readSource(path);
    },
    refusal: (given) => find(given).refusal,
    near(path) {
      const folder = path.slice(0, path.length - posix.basename(path).length);
      return namesIn(folder || ".").map((name) => folder + name);
    },
  };
}

/** As `projectOf`, with paths that start from the entry's folder, so that a scenario does not tell where it was made. */
export function filesBesideEntry(entry: string, options?: ProjectOptions): Required<FileSource> {
  const project = projectOf(entry, options);
  const onDisk = (name: string): string => portable(resolve(dirname(entry), name));
  return {
    read: (name) => project.read(onDisk(name)),
    refusal: (name) => project.refusal(onDisk(name)),
    near: (name) => project.near(onDisk(name)).map((path) => posix.join(posix.dirname(name), posix.basename(path))),
  };
}
