import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useNavigation } from "./navigation.ts";

interface DialogProps {
  readonly title: string;
  /** Small capitals above the title. */
  readonly eyebrow?: string;
  /** Called for Esc and the gamepad's B. Without it, the dialog can only be left by its buttons. */
  readonly onClose?: () => void;
  readonly alert?: boolean;
  /** It opens by itself during play, so presses that were meant for the game must not answer it. */
  readonly sudden?: boolean;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A modal dialog, open while it is rendered. Focus starts on its `data-autofocus` control, or else its first. */
export function Dialog(props: DialogProps): VNode {
  const { title, eyebrow, onClose, alert, sudden = alert, class: extraClass = "", children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // The browser scrolls to the control that it focuses, which on a short screen hides the title.
    element?.scrollTo(0, 0);
    return () => element?.close();
  }, []);
  useNavigation(dialog, onClose, { sudden });

  /** Android's Back button closes a dialog without asking. The event also comes after the component has gone. */
  function closedByBrowser(): void {
    if (!dialog.current?.isConnected) return;
    dialog.current.showModal();
    onClose?.();
  }

  return (
    <dialog
      ref={dialog}
      class={`dialog panel ${extraClass}`}
      role={alert ? "alertdialog" : undefined}
      aria-labelledby={titleId}
      onCancel={(event) => event.preventDefault()}
      onClose={closedByBrowser}
    >
      {eyebrow && <p class="eyebrow">{eyebrow}</p>}
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
}
