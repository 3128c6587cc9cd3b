/** Works out from the address what the lab opens on. */
import { messageOf } from "../../ui/widgets/problem.tsx";
import { followDisk } from "./disk.ts";
import { collectAllRescued, type Draft, listDrafts } from "./drafts.ts";
import { EXAMPLES } from "./examples.ts";
import { decodeLink } from "./link.ts";
import { returnToPlace } from "./place.ts";
import { STARTERS } from "./starters.ts";
import { type Bookmark, LAB_ADDRESS, type Opening, openingOf, Workspace } from "./workspace.ts";

/** Throws an error for the visitor to read. */
function openingAt(path: string): Opening {
  const address = `${LAB_ADDRESS}/${path}`;
  if (path.startsWith("link")) return { ...decodeLink(path.slice("link/".length)), address };
  const example = [...EXAMPLES, ...Object.values(STARTERS)].find((candidate) => candidate.address === address);
  if (example) return example;
  throw new Error(`The lab has nothing at “${path.slice(0, 60)}”. If this was a shared link, it is damaged.`);
}

function latestOpening(drafts: Map<string, Draft>, preferred: string | undefined): Opening {
  const all = [...drafts];
  const found = all.find(([id]) => id === preferred) ?? all.at(0);
  return found ? openingOf(...found) : { project: STARTERS.welcome.project };
}

/** Resolves once the server has answered. If it has no file to give yet, the file opens when it does. */
function followServedFile(workspace: Workspace, drafts: Map<string, Draft>, lifetime: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    followDisk(
      (disk) => {
        const isAwaited = !workspace.disk.peek() && !workspace.base.peek();
        workspace.diskSaved(disk);
        if (isAwaited) {
          workspace.openDisk();
          workspace.recallDraftOf(disk, drafts);
        }
        resolve();
      },
      (problem) => {
        workspace.diskProblem.value = problem;
        resolve();
      },
      lifetime,
    );
  });
}

/** A faulty address opens the latest draft, with a message. */
export async function firstWorkspace(path: string, lifetime: AbortSignal): Promise<Workspace> {
  const bookmark: Bookmark | null = history.state;
  // The store reports blocked storage itself.
  await collectAllRescued().catch(() => {});
  const drafts = await listDrafts();
  const base = path === "file" && bookmark?.draft ? drafts.get(bookmark.draft)?.base : undefined;
  const workspace = new Workspace({ ...latestOpening(drafts, bookmark?.draft), base });
  try {
    if (path === "file") await followServedFile(workspace, drafts, lifetime);
    else if (path !== "") workspace.open(openingAt(path));
  } catch (error) {
    workspace.banner.value = { text: `${messageOf(error)} Your own work is untouched.` };
  }
  if (bookmark) returnToPlace(workspace);
  return workspace;
}
