/** What the page's address and headers decide. */
import type { RendererKind } from "../render/renderer.ts";
import type { Transport } from "../runtime/protocol.ts";

/** People add a query before the route or after it, so both count. */
function parameter(name: string): string | null {
  const afterRoute = new URLSearchParams(location.hash.split("?")[1]);
  return afterRoute.get(name) ?? new URLSearchParams(location.search).get(name);
}

export function chooseRenderer(preferred: RendererKind = "regl", obeysAddress = true): RendererKind {
  const forced = obeysAddress && parameter("renderer");
  return forced === "regl" || forced === "webgpu" ? forced : preferred;
}

export function chooseTransport(preferred: Transport = "shared", obeysAddress = true): Transport {
  const canShare = globalThis.crossOriginIsolated && typeof SharedArrayBuffer !== "undefined";
  return canShare && !(obeysAddress && parameter("transport") === "transfer") ? preferred : "transfer";
}
