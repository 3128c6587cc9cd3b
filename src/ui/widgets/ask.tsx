import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Dialog } from "./dialog.tsx";
import { currentRoute } from "./router.ts";

interface Question {
  /** "Delete this run?" */
  readonly title: string;
  /** Names the thing in question, above the title. */
  readonly about?: string;
  /** What would be lost. */
  readonly text: string;
  /** The words on the button that does it, and on the one that does not. */
  readonly action: string;
  readonly refusal?: string;
}

const open = signal<(Question & { readonly answer: (yes: boolean) => void }) | undefined>(undefined);

/** Asks before something is destroyed. The focus starts on the harmless answer, and leaving the scene gives it. */
export function ask(question: Question): Promise<boolean> {
  open.peek()?.answer(false);
  return new Promise((resolve) => {
    function answer(yes: boolean): void {
      open.value = undefined;
      resolve(yes);
    }
    open.value = { ...question, answer };
  });
}

/** Shows what `ask` asks. The app renders one. */
export function Questions(): VNode | null {
  useLayoutEffect(() => open.peek()?.answer(false), [currentRoute.value]);
  if (!open.value) return null;
  const { title, about, text, action, refusal = "Keep it", answer } = open.value;
  return (
    <Dialog key={title} title={title} eyebrow={about} onClose={() => answer(false)}>
      <p class="muted">{text}</p>
      <div class="button-row">
        <button type="button" class="button" onClick={() => answer(false)}>
          {refusal}
        </button>
        <button type="button" class="button danger" onClick={() => answer(true)}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
