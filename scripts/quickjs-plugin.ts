import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { normalizePath, type Plugin } from "vite";
import { meterWasm } from "./meter-wasm.ts";

const SOURCE = createRequire(import.meta.url).resolve("quickjs-wasi/quickjs.wasm");
const CACHE = join(import.meta.dirname, "../.cache/wasm");

let metered: Buffer | undefined;

function cachedFile(bytes: Buffer): string {
  const file = join(CACHE, `quickjs-${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.wasm`);
  if (existsSync(file)) return file;
  mkdirSync(CACHE, { recursive: true });
  const partial = `${file}.${process.pid}.${Math.random()}`;
  writeFileSync(partial, bytes);
  renameSync(partial, file);
  return file;
}

/**
 * Puts the metered QuickJS beside the build as a file of its own, and gives `interpreter/binary.ts` its address. A worker
 * that is inlined has no address to count from, so its page passes the file's as the worker's name.
 */
export function quickJs({ inlinedWorker = false } = {}): Plugin {
  let isServing = false;
  return {
    name: "quickjs",
    config: () => ({ build: { ssrEmitAssets: true } }),
    configResolved({ command }) {
      isServing = command === "serve";
    },
    // Vite's own answer for a Node build is a path on a web server.
    resolveFileUrl: {
      order: "pre",
      handler: ({ relativePath }) =>
        /quickjs[^/]*\.wasm$/.test(relativePath)
          ? `new URL(${JSON.stringify(relativePath)}, import.meta.url).href`
          : null,
    },
    transform: {
      filter: { id: /\/interpreter\/binary\.ts$/ },
      handler(code, _id, options) {
        metered ??= meterWasm(readFileSync(SOURCE));
        let url: string;
        if (inlinedWorker) url = "self.name";
        else if (isServing) {
          const file = cachedFile(metered);
          url = JSON.stringify(options?.ssr ? pathToFileURL(file).href : `/@fs/${normalizePath(file)}`);
        } else {
          const licence = readFileSync(join(dirname(SOURCE), "LICENSE"));
          this.emitFile({ type: "asset", name: "quickjs-wasi-licence.txt", source: licence });
          url = `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: "quickjs.wasm", source: metered })}`;
        }
        return { code: code.replace("=> QUICKJS_URL", `=> ${url}`), map: null };
      },
    },
  };
}
