import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

const FLAGS = [
  ...["-O3", "--runtime", "stub", "--noAssert", "--use", "abort=", "--enable", "simd,threads"],
  ...["--importMemory", "--sharedMemory", "--initialMemory", "1", "--maximumMemory", "32768", "-o", "kernels.wasm"],
];
const CACHE = join(import.meta.dirname, "../.cache/wasm");

async function compile(entry: string): Promise<Uint8Array> {
  const { default: asc } = await import("assemblyscript/asc");
  let binary: Uint8Array = new Uint8Array();
  const result = await asc.main([entry, ...FLAGS], {
    // Biome cannot parse a decorator on a function, so the kernels write it as a comment.
    readFile: (name) => (existsSync(name) ? readFileSync(name, "utf8").replaceAll("// @inline", "@inline") : null),
    writeFile(_name, contents) {
      if (typeof contents !== "string") binary = contents;
    },
  });
  if (result.error) throw new Error(result.stderr.toString());
  return binary;
}

async function compileInto(file: string, entry: string): Promise<void> {
  mkdirSync(CACHE, { recursive: true });
  const partial = `${file}.${process.pid}.${Math.random()}`;
  writeFileSync(partial, await compile(entry));
  renameSync(partial, file);
}

/** By file. Every worker's bundle asks for the kernels at the same time. */
const compiling = new Map<string, Promise<void>>();

/** Makes `import bytes from "./entry.ts?asc"` give the compiled Wasm. The compiler is slow, so results are cached. */
export function assemblyScript(): Plugin {
  return {
    name: "assemblyscript",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith("?asc")) return;
      const entry = id.slice(0, -"?asc".length);
      const digest = createHash("sha256").update(FLAGS.join(" "));
      for (const name of readdirSync(dirname(entry)).sort()) {
        const file = join(dirname(entry), name);
        this.addWatchFile(file);
        digest.update(readFileSync(file));
      }
      const cached = join(CACHE, `${digest.digest("hex")}.wasm`);
      if (!existsSync(cached)) {
        const done = compiling.get(cached) ?? compileInto(cached, entry).finally(() => compiling.delete(cached));
        compiling.set(cached, done);
        await done;
      }
      return `export default Uint8Array.from(atob("${readFileSync(cached, "base64")}"), (c) => c.charCodeAt(0));`;
    },
  };
}
