import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { normalizePath, type Plugin } from "vite";

const ROOT = join(import.meta.dirname, "..");

function licenceIn(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file, so it cannot be passed on.`);
  return readFileSync(join(folder, file), "utf8").trim();
}

/** Writes the licences of all that is bundled into one file, which whoever publishes a game must pass on. */
export function licences(): Plugin {
  const folders = new Map<string, string>();
  return {
    name: "licences",
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) {
        const [folder, name] = /^[^\0]*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(normalizePath(id)) ?? [];
        if (folder) folders.set(name, folder);
      }
    },
    generateBundle() {
      const parts = [
        ["Hailstorm", ROOT],
        ["coi-serviceworker", join(ROOT, "node_modules/coi-serviceworker")],
        ...[...folders].sort(),
      ];
      const texts = parts.map(([name, folder]) => `===== ${name} =====\n\n${licenceIn(folder)}\n`);
      const source = ["This site uses the software below. These licences are not the game's own.\n", ...texts].join(
        "\n",
      );
      this.emitFile({ type: "asset", fileName: "third-party-licences.txt", source });
    },
  };
}
