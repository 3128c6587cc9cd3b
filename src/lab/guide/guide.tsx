/** The manual, beside the editor. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Lab } from "../lab.ts";
import { LabIcon } from "../lab-icon.tsx";
import { Keys } from "./keys.tsx";
import { ManualPage, type Reading } from "./manual-page.tsx";
import { Reference } from "./reference.tsx";

const TOPICS: Readonly<Record<string, string>> = {
  Tutorial: "patterns.md",
  Reference: "reference",
  Art: "art.md",
  BulletML: "bulletml.md",
  Lab: "lab.md",
  Keys: "keys",
};

/** Still open at the same topic when the guide is opened again. */
const reading = signal<Reading>({ page: TOPICS.Tutorial });

function go(to: Reading): void {
  reading.value = to;
}

export function Guide({ lab }: { lab: Lab }): VNode {
  const { page } = reading.value;
  const close = (): void => {
    lab.layout.showsGuide.value = false;
  };
  return (
    <aside class="lab-guide" aria-label="Guide" onKeyDown={({ key }) => key === "Escape" && close()}>
      <header>
        <nav aria-label="Topics">
          {Object.entries(TOPICS).map(([title, each]) => (
            <button key={each} type="button" aria-current={each === page} onClick={() => go({ page: each })}>
              {title}
            </button>
          ))}
        </nav>
        <button type="button" class="lab-tool" aria-label="Close the guide" onClick={close}>
          <LabIcon name="close" />
        </button>
      </header>
      <article key={page}>
        {page === "keys" && <Keys />}
        {page === "reference" && <Reference />}
        {page.endsWith(".md") && <ManualPage lab={lab} reading={reading.value} onGo={go} />}
      </article>
    </aside>
  );
}
