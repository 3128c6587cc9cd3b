/** QuickJS is a file of its own, which is read only when a pattern needs it. */
import { binaryUrl } from "./binary.ts";

const NOT_LOADED = "InterpreterNotLoaded";

let compiled: WebAssembly.Module | undefined;
let loading: Promise<void> | undefined;

interface NodeProcess {
  getBuiltinModule?(name: "node:fs"): { readFileSync(path: URL): Uint8Array<ArrayBuffer> };
}

function readInNode(): Uint8Array<ArrayBuffer> | undefined {
  const files = (globalThis as { process?: NodeProcess }).process?.getBuiltinModule?.("node:fs");
  return files?.readFileSync(new URL(binaryUrl()));
}

async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url).catch(() => undefined);
  if (response?.ok) return response.arrayBuffer();
  throw new Error(
    `This pattern needs the interpreter, and ${url} could not be fetched. Check the connection, then try again.`,
  );
}

/**
 * Loads the interpreter, so that `createSimulation` can run any pattern in a browser. Node, `mount` and `serve` need no
 * such call. `bytes` are those of the package's quickjs.wasm, for a host that cannot fetch it.
 */
export function loadInterpreter(bytes?: BufferSource): Promise<void> {
  const load = async (): Promise<void> => {
    compiled ??= await WebAssembly.compile(bytes ?? readInNode() ?? (await download(binaryUrl())));
  };
  loading ??= load().finally(() => {
    loading = undefined;
  });
  return loading;
}

export function interpreterModule(): WebAssembly.Module {
  const bytes = compiled ? undefined : readInNode();
  if (bytes) compiled = new WebAssembly.Module(bytes);
  if (compiled) return compiled;
  const message =
    'This pattern needs the interpreter. Write `await loadInterpreter()` first; it comes from "hailstorm".';
  throw Object.assign(new Error(message), { name: NOT_LOADED });
}

/** Runs `create`, and once more after loading the interpreter if it stops for want of that. */
export async function withInterpreter<T>(create: () => T | Promise<T>): Promise<T> {
  try {
    return await create();
  } catch (error) {
    if (!(error instanceof Error && error.name === NOT_LOADED)) throw error;
    await loadInterpreter();
    return create();
  }
}
