/** Which file an import means, by the rules that bundlers use. */
import { exports as exportsOf, imports as importsOf, legacy, type Package } from "resolve.exports";
import { type ReadSource, resolvePath } from "../../sources.ts";
import { LIBRARY_SPECIFIER } from "../library-help.ts";
import { quote } from "./model.ts";

export const SCRIPT_FILE = /\.m?[jt]s$/i;
export const TYPESCRIPT_FILE = /\.m?ts$/i;
export const JSON_FILE = /\.json$/i;
const ENDINGS = [".ts", ".js", ".mts", ".mjs", ".json"];
/** How many folders above a file are searched for `node_modules`. */
const MOST_FOLDERS_UP = 16;
const CONDITIONS = { unsafe: true, conditions: ["import", "module"] };

/** A file, or why there is none. */
export type Found = { readonly path: string } | { readonly problem: string };

export const isInPackage = (path: string): boolean => /(^|\/)node_modules\//.test(path);

function findFile(path: string, read: ReadSource): string | undefined {
  const candidates =
    SCRIPT_FILE.test(path) || JSON_FILE.test(path)
      ? [path, path.replace(/js$/i, "ts")]
      : [path, `${path}/index`].flatMap((stem) => ENDINGS.map((ending) => stem.replace(/^\/index$/, "index") + ending));
  return candidates.find((candidate) => read(candidate) !== undefined);
}

/** The nearest file of this name in the importer's folder or one above it. */
function findAbove(importer: string, name: string, read: ReadSource): string | undefined {
  for (let up = 0; up <= MOST_FOLDERS_UP; up++) {
    const path = resolvePath(importer, "../".repeat(up) + name);
    if (read(path) !== undefined) return path;
  }
  return undefined;
}

/** None if the manifest is missing or faulty, or does not export that. */
function targetsIn(path: string, subpath: string, read: ReadSource): readonly string[] {
  try {
    const manifest: Package = JSON.parse(read(path) ?? "");
    if (subpath.startsWith("#")) return importsOf(manifest, subpath, CONDITIONS) ?? [];
    const main = legacy(manifest, { fields: ["module", "jsnext:main", "main"] });
    return exportsOf(manifest, subpath, CONDITIONS) ?? [subpath === "." && typeof main === "string" ? main : subpath];
  } catch {
    return [];
  }
}

/** An older package gives each of its parts a folder with a package.json of its own. */
function findMain(manifest: string, read: ReadSource): string | undefined {
  const [main] = targetsIn(manifest, ".", read);
  return main === undefined ? undefined : findFile(resolvePath(manifest, main), read);
}

function findInPackage(importer: string, specifier: string, read: ReadSource): Found {
  const [, name, rest] = /^(#[^/]*|@[\w.~-]+\/[\w.~-]+|\w[\w.~-]*)(\/.*)?$/.exec(specifier) ?? [];
  if (name === undefined || name === "hailstorm") {
    const fix = `Import from "${LIBRARY_SPECIFIER}", an installed package, or a path that starts with ./ or ../.`;
    return { problem: `a pattern cannot import ${quote(specifier)}. ${fix}` };
  }
  const isOwn = name.startsWith("#");
  const manifest = findAbove(importer, isOwn ? "package.json" : `node_modules/${name}/package.json`, read);
  if (manifest === undefined) {
    const fix = `Run npm install ${name} in the pattern's folder; for a file of your own, start the path with ./.`;
    return { problem: `there is no package ${quote(name)}. ${fix}` };
  }
  for (const target of targetsIn(manifest, isOwn ? specifier : `.${rest ?? ""}`, read)) {
    const wanted = resolvePath(manifest, target);
    const path = findFile(wanted, read) ?? findMain(`${wanted}/package.json`, read);
    if (path !== undefined) return { path };
  }
  return { problem: `the package ${quote(name)} offers no ES module as ${quote(specifier)}. Check its documentation.` };
}

/** Everything that it looks at goes through `read`, so a replay that holds those files finds the same one. */
export function findImport(importer: string, specifier: string, read: ReadSource): Found {
  if (!/^\.\.?(\/|$)/.test(specifier)) return findInPackage(importer, specifier, read);
  const path = findFile(resolvePath(importer, specifier), read);
  if (path !== undefined) return { path };
  if (/\.(xml|png|svg|jpe?g|css|txt|cjs|[jt]sx|wasm)$/i.test(specifier)) {
    return { problem: `${quote(specifier)} is not a pattern file. Import a .js, a .ts or a .json file.` };
  }
  return { problem: `there is no file ${quote(specifier)}. Check the path, from this file's folder.` };
}
