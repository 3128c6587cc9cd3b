import { addElement, LABEL_STYLE, MONOSPACE, showText } from "./elements.ts";
import type { Session, SessionState } from "./session.ts";

const NOTICE_MS = 8000;
const TEXT = `${LABEL_STYLE} display: none; left: 50%; width: max-content; font: 15px / 1.4 system-ui, sans-serif;`;
const CENTRED = "top: 50%; transform: translate(-50%, -50%);";

/** What the player should know about how the game is running, if anything. */
export function describeRunning(state: SessionState): string {
  if (state.graphicsLost) return "The graphics were lost. Waiting for them to come back…";
  if (state.progress !== undefined) return `Catching up… ${Math.floor(100 * state.progress)}%`;
  return state.slowed ? "Slowed: this machine cannot keep up" : "";
}

/** Shows a session's faults, notices and pauses, for pages that have no interface of their own. */
export function addMessages(container: HTMLElement, session: Session, signal: AbortSignal): void {
  const faultStyle =
    "max-height: 90%; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere; user-select: text;";
  const fault = addElement(
    container,
    "pre",
    `${TEXT} ${CENTRED} ${MONOSPACE} ${faultStyle} border: 1px solid #ff7385;`,
  );
  const resume = addElement(container, "button", `${TEXT} ${CENTRED} border: 1px solid #5ee9f5; cursor: pointer;`);
  const status = addElement(
    container,
    "p",
    `${TEXT} bottom: 0.5em; transform: translateX(-50%); pointer-events: none;`,
  );
  fault.role = "alert";
  status.role = "status";
  resume.type = "button";
  resume.onclick = () => session.resume();

  let notice = "";
  let timer: number | undefined;
  const refresh = (): void => {
    const { state } = session;
    const waiting = state.paused && state.mode === "play" && !state.fault && !state.graphicsLost;
    showText(fault, state.fault?.explanation ?? "");
    showText(resume, waiting ? "Paused. Resume" : "");
    showText(status, notice || describeRunning(state));
  };
  const setNotice = (message: string): void => {
    notice = message;
    clearTimeout(timer);
    if (message) timer = window.setTimeout(() => setNotice(""), NOTICE_MS);
    refresh();
  };
  session.on("state", refresh);
  session.on("notice", setNotice);
  signal.addEventListener("abort", () => clearTimeout(timer));
}
