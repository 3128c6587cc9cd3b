import { join } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";
import { assemblyScript } from "./scripts/assemblyscript-plugin.ts";
import { quickJs } from "./scripts/quickjs-plugin.ts";

/**
 * Vitest reads every imported name through a getter, which makes the simulation ten times slower. Its modules have
 * no cycles and no reassigned exports, so each can copy what it imports into constants.
 */
function constantImports(): Plugin {
  return {
    name: "constant-imports",
    enforce: "post",
    transform(code, id) {
      if (!/\/src\/(engine|script|games|analysis)\/.*\.ts$/.test(id)) return;
      const copied = code.replace(
        /^import (\{.*\}|\* as \w+) from ("\..*");$/gm,
        (_, names: string, path: string, at: number) => {
          const copy = names.startsWith("*")
            ? `${names.slice(5)} = { ...module${at} }`
            : `${names.replaceAll(" as ", ": ")} = module${at}`;
          return `import * as module${at} from ${path}; const ${copy};`;
        },
      );
      return { code: copied, map: null };
    },
  };
}

export default defineConfig({
  plugins: [assemblyScript(), quickJs(), constantImports()],
  // The release's example game imports the package by name, and must share one copy of the engine with its test.
  resolve: { alias: { "hailstorm/game": join(import.meta.dirname, "src/api/game.ts") } },
  test: { include: ["tests/**/*.test.ts"], testTimeout: 120_000, maxWorkers: 2, isolate: false },
});
