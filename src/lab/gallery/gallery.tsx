import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { summaryOf } from "../../ui/files/pattern-files.ts";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { offerUndo } from "../../ui/widgets/notify.ts";
import { useAsync } from "../../ui/widgets/use-async.ts";
import type { Lab } from "../lab.ts";
import { LabIcon } from "../lab-icon.tsx";
import { type Draft, draftStore, listDrafts, whenSaved } from "../project/drafts.ts";
import { EXAMPLES } from "../project/examples.ts";
import { newProject, type Project, titleOf } from "../project/project.ts";
import { STARTERS } from "../project/starters.ts";
import { openingOf } from "../project/workspace.ts";
import { Card } from "./card.tsx";
import { Thumbnails } from "./thumbnails.ts";

const DRAFTS_AT_FIRST = 6;
const NEW = {
  "New pattern": STARTERS.pattern,
  "New TypeScript": STARTERS.typescript,
  "New BulletML": STARTERS.bulletml,
};

const describe = (project: Project): string => summaryOf({ ...project, title: "" });

function Shelf({
  title,
  extra,
  children,
}: {
  title: string;
  extra?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <section aria-label={title}>
      <header>
        <h3 class="eyebrow">{title}</h3>
        {extra}
      </header>
      <ul>{children}</ul>
    </section>
  );
}

interface ShelfProps {
  readonly lab: Lab;
  readonly thumbnails: Thumbnails;
  readonly onClose: () => void;
}

function Drafts({ lab: { workspace }, thumbnails, onClose }: ShelfProps): VNode | null {
  const [showsAll, setShowsAll] = useState(false);
  const listed = useAsync(listDrafts, [draftStore.revision]);
  const drafts = listed.state === "done" ? [...listed.value] : [];
  const openId = workspace.writer.value?.id.value;
  if (drafts.length === 0) return null;

  function remove(id: string, draft: Draft): void {
    void draftStore.remove(id);
    offerUndo(`Deleted ${titleOf(draft.project)}.`, () => void draftStore.put(id, draft));
  }
  const extra = drafts.length > DRAFTS_AT_FIRST && !showsAll && (
    <button type="button" class="lab-link" onClick={() => setShowsAll(true)}>
      Show all {drafts.length}
    </button>
  );
  return (
    <Shelf title="Your drafts" extra={extra}>
      {drafts.slice(0, showsAll ? undefined : DRAFTS_AT_FIRST).map(([id, draft]) => (
        <Card
          key={`${id}/${draft.savedAt}`}
          project={draft.project}
          title={titleOf(draft.project)}
          detail={id === openId ? "Open now" : whenSaved(draft)}
          thumbnails={thumbnails}
          onOpen={() => {
            if (id !== openId) workspace.open(openingOf(id, draft));
            onClose();
          }}
        >
          {id !== openId && (
            <button
              type="button"
              class="lab-tool"
              aria-label={`Delete ${titleOf(draft.project)}`}
              onClick={() => remove(id, draft)}
            >
              <LabIcon name="close" />
            </button>
          )}
        </Card>
      ))}
    </Shelf>
  );
}

export function Gallery({ lab, onClose }: Omit<ShelfProps, "thumbnails">): VNode {
  const { workspace, runner } = lab;
  const [thumbnails] = useState(() => new Thumbnails());
  useLayoutEffect(() => {
    // The field is out of sight, and the thumbnails can use its time.
    const wasPlaying = !runner.paused.peek();
    if (wasPlaying) runner.pause();
    return () => {
      thumbnails.close();
      if (wasPlaying) runner.play();
    };
  }, [runner, thumbnails]);
  const [disk, dropped] = [workspace.disk.value, lab.dropped.value];
  const closing = (action: () => void) => (): void => {
    action();
    onClose();
  };
  const card = (project: Project, title: string, open: () => void): VNode => (
    <Card
      key={project.entry}
      project={project}
      title={title}
      detail={describe(project)}
      thumbnails={thumbnails}
      onOpen={closing(open)}
    />
  );
  return (
    <Dialog title="Gallery" class="lab-gallery" onClose={onClose}>
      <div class="button-row">
        {Object.entries(NEW).map(([label, starter]) => (
          <button key={label} type="button" class="button small" onClick={closing(() => workspace.open(starter))}>
            <LabIcon name="plus" /> {label}
          </button>
        ))}
        <button type="button" class="lab-tool" aria-label="Close" onClick={onClose}>
          <LabIcon name="close" />
        </button>
      </div>
      <div class="lab-shelves">
        {disk && !workspace.base.value && (
          <Shelf title="On disk">{card(newProject(disk), disk.entry, () => workspace.openDisk())}</Shelf>
        )}
        <Drafts lab={lab} thumbnails={thumbnails} onClose={onClose} />
        {dropped.length > 0 && (
          <Shelf title="Dropped files">
            {dropped.map((project) => card(project, project.entry, () => workspace.openAsDraft(project)))}
          </Shelf>
        )}
        <Shelf title="Examples">
          {EXAMPLES.map((example) => card(example.project, example.title, () => workspace.open(example)))}
        </Shelf>
      </div>
    </Dialog>
  );
}
