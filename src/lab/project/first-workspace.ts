/** Works out from the address what the lab opens on. */
import { messageOf } from "../../ui/widgets/problem.tsx";
import { followDisk } from "./disk.ts";
import { collectAllRescued, type Draft, listDrafts } from "./drafts.ts";
import { EXAMPLES } from "./examples.ts";
import { decodeLink } from "./link.ts";
import { STARTERS } from "./starters.ts";
import { type Bookmark, LAB_ADDRESS, type Opening, openingOf, Workspace } from "./workspace.ts";

/** Throws an error for the visitor to read. */
function openingAt(path: string): Opening {
  const address = `${LAB_ADDRESS}/${path}`;
  if (path.startsWith("link")) return { ...decodeLink(path.slice("link/".length)), address };
  const example = EXAMPLES.find((candidate) => candidate.address === address);
  if (example) return example;
  throw new Error(`The lab has nothing at “${path.slice(0, 60)}”. If this was a shared link, it is damaged.`);
}

function latestOpening(drafts: Map<string, Draft>, preferred: string | undefined): Opening {
  const all = [...drafts];
  const found = all.find(([id]) => id === preferred) ?? all.at(0);
  return found ? openingOf(...found) : { project: STARTERS.welcome };
}

/** Resolves once the server has answered. If it has no file to give yet, the file opens when it does. */
function followServedFile(workspace: Workspace, lifetime: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    followDisk(
      (disk) => {
        const isAwaited = !workspace.disk.peek() && !workspace.base.peek();
        workspace.diskSaved(disk);
        if (isAwaited) workspace.openDisk();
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
  const bookmark: Bookmark = history.state ?? {};
  // The store reports blocked storage itself.
  await collectAllRescued().catch(() => {});
  const latest = latestOpening(await listDrafts(), bookmark.draft);
  const wasEditingServedFile = path === "file" && bookmark.draft !== undefined && latest.draft?.id === bookmark.draft;
  const workspace = new Workspace(wasEditingServedFile ? { ...latest, base: bookmark.base } : latest);
  try {
    if (path === "file") await followServedFile(workspace, lifetime);
    else if (path !== "") workspace.open(openingAt(path));
  } catch (error) {
    workspace.banner.value = { text: `${messageOf(error)} Your own work is untouched.` };
  }
  return workspace;
}
