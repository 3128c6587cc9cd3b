import type { EditorState, Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import type { Help } from "../../script/pattern/library-help.ts";

export function textElement(tag: string, className: string, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function helpCard({ signature, help }: Help): HTMLElement {
  const card = textElement("div", "lab-help", "");
  card.append(textElement("code", "", signature), textElement("p", "", help));
  return card;
}

export const lookUp = (table: Readonly<Record<string, Help>>, name: string): Help | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined;

/** Shows a card for the word under the pointer, if `find` has help for it. */
export function hoverHelp(find: (state: EditorState, from: number, word: string) => Help | undefined): Extension {
  return hoverTooltip(({ state }, position) => {
    const word = state.wordAt(position);
    const help = word && find(state, word.from, state.sliceDoc(word.from, word.to));
    return help ? { pos: word.from, end: word.to, create: () => ({ dom: helpCard(help) }) } : null;
  });
}
