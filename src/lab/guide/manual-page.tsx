import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useAsync } from "../../ui/widgets/use-async.ts";
import type { Lab } from "../lab.ts";
import type { Project } from "../project/project.ts";

export interface Reading {
  readonly page: string;
  /** The heading to show. */
  readonly anchor?: string;
}

interface ManualPageProps {
  readonly lab: Lab;
  readonly reading: Reading;
  readonly onGo: (to: Reading) => void;
}

export function ManualPage({ lab, reading, onGo }: ManualPageProps): VNode {
  const element = useRef<HTMLDivElement>(null);
  const passages = useAsync(async () => (await import("./manual.ts")).readManual(reading.page), [reading.page]);
  useLayoutEffect(() => {
    element.current?.querySelector(`[data-anchor="${CSS.escape(reading.anchor ?? "")}"]`)?.scrollIntoView();
  }, [passages, reading]);
  if (passages.state === "pending") return <p class="muted">Loading…</p>;
  if (passages.state === "failed") return <p role="alert">This page could not be fetched. Reload, and try again.</p>;

  function followLink({ target }: MouseEvent): void {
    const goes = target instanceof Element && target.closest<HTMLElement>("[data-goes]")?.dataset.goes;
    if (!goes) return;
    const [page, anchor] = goes.split("#");
    onGo({ page: page || reading.page, anchor });
  }

  function run(project: Project): void {
    lab.workspace.openAsDraft(project);
    // On a small screen the guide lies over the field.
    const guide = element.current?.closest("aside");
    if (guide && getComputedStyle(guide).position !== "static") lab.layout.showsGuide.value = false;
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the clicks are its buttons'.
    <div ref={element} class="lab-manual" onClick={followLink}>
      {passages.value.map(({ html, example }, index) => (
        <div key={index}>
          <div dangerouslySetInnerHTML={{ __html: html }} />
          {example && (
            <button type="button" class="button small" onClick={() => run(example)}>
              Run this example
            </button>
          )}
        </div>
      ))}
    </div>
  );
}
