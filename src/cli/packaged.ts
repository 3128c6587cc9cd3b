/** The files that come in the package, whether it is installed or a checkout. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { portable } from "./files.ts";

/** This code runs from dist/cli. */
export const PACKAGE_ROOT = join(import.meta.dirname, "../..");

export function packagedFolder(name: string): string {
  const folder = join(PACKAGE_ROOT, name);
  if (!existsSync(folder)) throw new Error(`${folder}: this part of Hailstorm is not built. Run "npm run build".`);
  return folder;
}

/** Every file below one of the package's folders, by its path there. */
export function readPackaged(name: string): Record<string, Buffer> {
  const folder = packagedFolder(name);
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [portable(path), readFileSync(join(folder, path))]));
}
