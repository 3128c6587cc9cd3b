import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

/** `#/play/deluge?ship=narrow` has the name "play", the path "deluge" and one query parameter. */
export interface Route {
  readonly name: string;
  readonly path: string;
  readonly query: URLSearchParams;
  /** Counts navigations. Each one starts its scene afresh, even at the same address. */
  readonly visit: number;
}

export interface SceneProps {
  readonly route: Route;
}

export type Scene = ComponentType<SceneProps>;
export type SceneLoader = () => Promise<Scene>;

let visits = 0;

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function readRoute(): Route {
  const [, name = "", path = "", query = ""] = /^#?\/?([^/?]*)\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  return { name: decode(name), path: decode(path), query: new URLSearchParams(query), visit: ++visits };
}

export const currentRoute = signal(readRoute());

addEventListener("hashchange", () => {
  currentRoute.value = readRoute();
});

/** Goes to an address such as `#/history`. With `replace`, Back skips the present one. */
export function navigate(address: string, { replace = false } = {}): void {
  history[replace || address === location.hash ? "replaceState" : "pushState"](null, "", address);
  currentRoute.value = readRoute();
}

export function goToMenu(): void {
  navigate("#/");
}
