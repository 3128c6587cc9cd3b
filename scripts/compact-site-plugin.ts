import type { Plugin } from "vite";

const WORKER_URL = /new URL\("(\.[^"]*worker\.ts)", import\.meta\.url\)/;
const LAZY_IMPORT = /(?<!typeof )\bimport\(("\.[^"]*")\)/g;

/**
 * Makes a site as small as it can be in all: three scripts, for the page, its worker, and what they share. Vite would
 * bundle the worker apart, with its own copy of the shared code, and cut the page into parts that compress worse.
 */
export function compactSite(): Plugin {
  return {
    name: "compact-site",
    enforce: "pre",
    transform: {
      filter: { id: /\/src\/.*\.tsx?$/, code: /import[(.]/ },
      async handler(source, id) {
        const paths: string[] = [];
        let code = source.replace(LAZY_IMPORT, (_, path) => `Promise.resolve(lazyModule${paths.push(path) - 1})`);
        code += paths.map((path, index) => `\nimport * as lazyModule${index} from ${path};`).join("");
        const workerPath = WORKER_URL.exec(code)?.[1];
        const worker = workerPath && (await this.resolve(workerPath, id));
        if (!worker) return { code, map: null };
        const url = `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "chunk", id: worker.id })}`;
        return { code: code.replace(WORKER_URL, url), map: null };
      },
    },
  };
}
