import type { VNode } from "preact";
import { Page } from "../shell/page.tsx";

export function MenuScene(): VNode {
  return <Page title="Hailstorm">{null}</Page>;
}
