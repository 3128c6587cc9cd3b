import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LabIcon } from "../lab-icon.tsx";

interface ResultCardProps {
  readonly name: string;
  readonly title: ComponentChildren;
  readonly tone?: "good" | "warning" | "bad";
  /** While it is, closing the card cancels the work. */
  readonly running?: boolean;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function ResultCard({ name, title, tone, running, onClose, children }: ResultCardProps): VNode {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // On a phone the whole page scrolls, and the field should stay in view.
    const panel = card.current?.parentElement;
    if (panel && panel.scrollHeight > panel.clientHeight) card.current?.scrollIntoView({ block: "nearest" });
  }, [running]);
  return (
    <section ref={card} class={`lab-result ${tone ?? ""}`} aria-label={name}>
      <header>
        <h3 aria-live="polite">{title}</h3>
        {running ? (
          <button type="button" class="lab-link" onClick={onClose}>
            Cancel
          </button>
        ) : (
          <button type="button" class="lab-tool" aria-label="Clear" onClick={onClose}>
            <LabIcon name="close" />
          </button>
        )}
      </header>
      {children}
    </section>
  );
}
