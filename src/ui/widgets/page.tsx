import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { useNavigation } from "./navigation.ts";
import { goToMenu } from "./router.ts";
import { useTitle } from "./use-title.ts";

interface PageProps {
  readonly title: string;
  /** Controls shown beside the title. */
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A scrolling scene with a heading and a way back to the menu. */
export function Page({ title, actions, children }: PageProps): VNode {
  const page = useRef<HTMLElement>(null);
  useNavigation(page, goToMenu);
  useTitle(title);
  return (
    <main ref={page} class="page">
      <header class="page-header">
        <a class="button quiet" href="#/" aria-label="Main menu">
          ‹ Menu
        </a>
        <h1>{title}</h1>
        <div class="button-row">{actions}</div>
      </header>
      {children}
    </main>
  );
}
