import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { counted } from "../../analysis/wording.ts";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { messageOf } from "../../ui/widgets/problem.tsx";
import { useAsync } from "../../ui/widgets/use-async.ts";
import type { Lab } from "../lab.ts";
import { encodeLink, fitToLink, LAST_TICK, movesOf, type Shared } from "../project/link.ts";
import { LAB_ADDRESS } from "../project/workspace.ts";

/** Chat and mail programs tend to cut a longer link. */
const SAFE_LENGTH = 8000;

function makeLink(shared: Shared): { link?: string; problem?: string } {
  try {
    return { link: `${location.origin}${location.pathname}${LAB_ADDRESS}/link/${encodeLink(shared)}` };
  } catch (error) {
    return { problem: messageOf(error) };
  }
}

/** What whoever opens the link would be surprised by. */
function errorIn({ remarks }: Lab): string | undefined {
  const error = remarks.problems.value.find(({ severity }) => severity === "error");
  if (!error) return undefined;
  const where = error.place ? `${error.place.file}:${error.place.line}: ` : "";
  return `This pattern has an error, and the link will open with it. ${where}${error.message}`;
}

export function ShareDialog({ lab, onClose }: { lab: Lab; onClose: () => void }): VNode {
  const session = lab.runner.session.peek();
  const { project, leftOut } = useMemo(() => fitToLink(lab.workspace.named()), [lab.workspace.project.value]);
  const [tick] = useState(Math.min(session?.tick ?? 0, LAST_TICK));
  const [atTick, setAtTick] = useState(false);
  const [status, setStatus] = useState("");
  const recorded = useAsync(async () => session && movesOf((await session.replay()).inputs.subarray(0, tick)), []);
  const moves = recorded.state === "done" ? recorded.value : undefined;
  const { link, problem } = useMemo(
    () => makeLink({ project, ...(atTick && { tick, moves }) }),
    [project, atTick, tick, moves],
  );
  const error = errorIn(lab);

  async function copy(): Promise<void> {
    if (!link) return;
    try {
      await navigator.clipboard.writeText(link);
      setStatus("Copied to the clipboard.");
    } catch {
      setStatus("Select the link, and copy it.");
    }
  }
  useEffect(() => void copy(), [link]);

  const isLocal = /^(127\.0\.0\.1|localhost)$/.test(location.hostname);
  return (
    <Dialog title="Share this pattern" class="wide lab-share" onClose={onClose}>
      {error && (
        <p class="error-text" role="alert">
          {error}
        </p>
      )}
      {leftOut.length > 0 && (
        <p class="lab-banner" role="status">
          A link has no room for {leftOut.join(", ")}. The pattern will play the same, with stock looks and sounds.
          Download gives you every file.
        </p>
      )}
      {link ? (
        <>
          <p class="muted">
            The link itself holds {counted(Object.keys(project.files).length, "file")} and the run's settings, so
            nothing is uploaded. It is {counted(link.length, "character")} long.
            {link.length > SAFE_LENGTH && " Some chat and mail programs cut a link of that length."}
            {isLocal &&
              " This lab is on your own machine: elsewhere, put the part from # on after another lab's address."}
          </p>
          <input
            type="text"
            readOnly
            aria-label="Link"
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          <label class="field">
            <span>
              Open paused at tick {tick}
              {moves && <small>With the ship's moves up to there.</small>}
            </span>
            <input type="checkbox" class="switch" checked={atTick} onChange={() => setAtTick(!atTick)} />
          </label>
        </>
      ) : (
        <p class="error-text" role="alert">
          {problem}
        </p>
      )}
      <div class="button-row">
        <button type="button" class="button primary" disabled={!link} onClick={copy}>
          Copy link
        </button>
        <button type="button" class="button" onClick={onClose}>
          Close
        </button>
        <span class="muted" role="status">
          {status}
        </span>
      </div>
    </Dialog>
  );
}
