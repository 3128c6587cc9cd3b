import type { ComponentChildren, VNode } from "preact";
import { Dialog } from "./dialog.tsx";
import { goToMenu } from "./router.ts";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

interface ProblemProps {
  readonly title: string;
  /** Its message is shown as it is, line breaks and all. */
  readonly error?: unknown;
  readonly onRetry?: () => void;
  /** More buttons. */
  readonly remedies?: VNode;
  readonly children?: ComponentChildren;
}

/** Says what went wrong, and offers a way on. */
export function Problem({ title, error, onRetry, remedies, children }: ProblemProps): VNode {
  return (
    <Dialog title={title} alert onClose={goToMenu}>
      {error !== undefined && <pre class="error-text">{messageOf(error)}</pre>}
      {children && <p class="muted">{children}</p>}
      <div class="button-row">
        {onRetry && (
          <button type="button" class="button primary" onClick={onRetry}>
            Try again
          </button>
        )}
        {remedies}
        <button type="button" class="button" onClick={goToMenu}>
          Main menu
        </button>
      </div>
    </Dialog>
  );
}

/** `progress` is from 0 to 1. */
export function Loading({ label = "Loading", progress }: { label?: string; progress?: number }): VNode {
  return (
    <div class="loading" role="status">
      <span class="eyebrow">{label}</span>
      {progress !== undefined && <progress value={progress} aria-label={label} />}
    </div>
  );
}
