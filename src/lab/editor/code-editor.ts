import { acceptCompletion } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import {
  Annotation,
  type ChangeSpec,
  Compartment,
  EditorState,
  type Extension,
  Prec,
  type StateEffect,
  type Text,
} from "@codemirror/state";
import { type Command, EditorView, keymap } from "@codemirror/view";
import { effect } from "@preact/signals";
import { basicSetup } from "codemirror";
import { JSON_FILE, TYPESCRIPT_FILE } from "../../script/pattern/source/imports.ts";
import type { Lab } from "../lab.ts";
import { isBulletML } from "../project/project.ts";
import type { Opening } from "../project/workspace.ts";
import { bulletMLLanguage } from "./bulletml-language.ts";
import { costGutters, setCosts } from "./cost-gutter.ts";
import { hangingIndent } from "./hanging-indent.ts";
import { type Mark, marks, offsetOf, showMarks } from "./marks.ts";
import { NUDGE_EVENT, nudging } from "./nudge.ts";
import { patternLanguage, typedPatternLanguage } from "./pattern-language.ts";
import { theme } from "./theme.ts";

/** The cursor keeps this far from the bottom, so that an error which appears there does not cover it. */
const REMARK_ROOM_PX = 60;
/** Marks a change that the workspace made, and so need not hear of. */
const fromWorkspace = Annotation.define<boolean>();
const language = new Compartment();

function languageOf(path: string): Extension {
  if (isBulletML(path)) return bulletMLLanguage;
  return TYPESCRIPT_FILE.test(path) ? typedPatternLanguage : JSON_FILE.test(path) ? [] : patternLanguage;
}

/** Replaces only what differs, so that the cursor and the scroll stay where they were. */
function changeInto(doc: Text, wanted: string): ChangeSpec {
  const [before, after] = [doc.toString(), wanted.replace(/\r\n?/g, "\n")];
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

const handled =
  (action: () => void): Command =>
  () => {
    action();
    return true;
  };

/** CodeMirror, showing one file of the workspace at a time. Each file keeps its own undo history. */
export class CodeEditor {
  private readonly view: EditorView;
  private readonly stops: (() => void)[];
  private readonly states = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>();
  private opening: Opening | undefined;
  private path = "";
  private text = "";
  private shownMarks = "";

  constructor(
    parent: HTMLElement,
    private readonly lab: Lab,
  ) {
    this.view = new EditorView({
      parent,
      dispatchTransactions: (transactions, view) => {
        view.update(transactions);
        const edit = transactions.find((made) => made.docChanged && !made.annotation(fromWorkspace));
        if (!edit) return;
        this.text = view.state.doc.toString();
        lab.workspace.edit(this.path, this.text, edit.isUserEvent(NUDGE_EVENT) ? "tuned" : "typed");
      },
    });
    this.stops = [
      // In one effect, so that lines are never looked up in the text of another file.
      effect(() => {
        this.followWorkspace();
        this.followMarks();
        this.followCosts();
      }),
      effect(() => this.followRevealed()),
    ];
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.view.destroy();
  }

  private extensions(path: string): Extension {
    const { runner } = this.lab;
    return [
      basicSetup,
      theme,
      costGutters,
      marks,
      nudging,
      language.of(languageOf(path)),
      Prec.high(
        keymap.of([
          { key: "Mod-Enter", run: handled(() => runner.toggle()), shift: handled(() => runner.restart()) },
          { key: "Tab", run: acceptCompletion },
        ]),
      ),
      keymap.of([indentWithTab]),
      EditorView.lineWrapping,
      hangingIndent,
      EditorView.scrollMargins.of(() => ({ bottom: REMARK_ROOM_PX })),
      EditorView.contentAttributes.of({ "aria-label": "Pattern source" }),
      // A dropped file is opened, which the whole page does, and not pasted.
      EditorView.domEventHandlers({ drop: (event) => event.dataTransfer?.types.includes("Files") ?? false }),
    ];
  }

  private followWorkspace(): void {
    const { view, states } = this;
    const { workspace } = this.lab;
    const [opening, path, { files }] = [workspace.opening.value, workspace.textPath.value, workspace.project.value];
    const isRenamed = opening === this.opening && !Object.hasOwn(files, this.path) && files[path] === this.text;
    if (isRenamed) {
      view.dispatch({ effects: language.reconfigure(languageOf(path)) });
    } else if (opening !== this.opening || path !== this.path) {
      if (opening === this.opening) states.set(this.path, { state: view.state, scroll: view.scrollSnapshot() });
      else states.clear();
      const kept = states.get(path);
      view.setState(kept?.state ?? EditorState.create({ doc: files[path], extensions: this.extensions(path) }));
      // Scrolling the cursor into view would move a phone's whole page too.
      if (kept) view.dispatch({ effects: kept.scroll });
      else view.scrollDOM.scrollTop = 0;
      this.text = view.state.doc.toString();
      this.shownMarks = "";
    }
    if (files[path] !== this.text) {
      view.dispatch({ changes: changeInto(view.state.doc, files[path]), annotations: fromWorkspace.of(true) });
    }
    [this.opening, this.path, this.text] = [opening, path, files[path]];
  }

  private followMarks(): void {
    const { lab, view } = this;
    const { readings, runner, workspace } = lab;
    const path = workspace.textPath.value;
    const found: Mark[] = lab.remarks.problems.value.flatMap(({ severity, message, place, project }) =>
      place && lab.isCurrent(project, path) ? [{ kind: severity, place, text: message }] : [],
    );
    if (lab.isCurrent(runner.running.value, path)) {
      const [hit, selected] = [readings.lastHitFrom.value, readings.selected.value?.firedFrom];
      if (selected) found.push({ kind: "selected", place: selected, text: "fired this bullet" });
      found.push(...lab.remarks.grade.value);
      if (hit) found.push({ kind: "hit", place: hit, text: "hit the player" });
      for (const { place, title, message } of lab.remarks.speed.value) {
        found.push({ kind: "info", place, text: `${title}: ${message}` });
      }
    }
    const shown = found.filter(({ place }) => place.file === path);
    if (JSON.stringify(shown) === this.shownMarks) return;
    this.shownMarks = JSON.stringify(shown);
    view.dispatch(...showMarks(view.state, shown));
  }

  private followCosts(): void {
    const { lab } = this;
    const [path, profile] = [lab.workspace.textPath.value, lab.readings.profile.value];
    if (!lab.isCurrent(lab.runner.running.value, path)) return;
    this.view.dispatch({ effects: setCosts.of({ profile, path }) });
  }

  private followRevealed(): void {
    const place = this.lab.revealed.value;
    if (place?.file !== this.path) return;
    const anchor = offsetOf(this.view.state, place);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  }
}
