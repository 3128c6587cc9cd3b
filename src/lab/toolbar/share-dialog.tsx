import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { counted } from "../../analysis/wording.ts";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { messageOf } from "../../ui/widgets/problem.tsx";
import { encodeLink, LAST_TICK, type Shared } from "../project/link.ts";
import type { Project } from "../project/project.ts";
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

interface ShareProps {
  readonly project: Project;
  readonly tick: number;
  readonly onClose: () => void;
}

export function ShareDialog({ project, tick: present, onClose }: ShareProps): VNode {
  const [tick] = useState(Math.min(present, LAST_TICK));
  const [atTick, setAtTick] = useState(false);
  const [status, setStatus] = useState("");
  const { link, problem } = useMemo(
    () => makeLink({ project, tick: atTick ? tick : undefined }),
    [project, atTick, tick],
  );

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
      {link ? (
        <>
          <p class="muted">
            The link itself holds {counted(Object.keys(project.files).length, "file")}, the rank, the seed and the
            copies, so nothing is uploaded. It is {counted(link.length, "character")} long.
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
            <span>Open paused at tick {tick}</span>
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
