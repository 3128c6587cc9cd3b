/** Styles are inline, so that a page that embeds a game needs no style sheet. */
export function addElement<Tag extends keyof HTMLElementTagNameMap>(
  parent: HTMLElement,
  tag: Tag,
  style: string,
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.style.cssText = style;
  return parent.appendChild(element);
}

export const LABEL_STYLE = `position: absolute; margin: 0; padding: 0.5em 0.8em; border-radius: 0.5em;
  box-sizing: border-box; max-width: calc(100% - 1em); background: #02060fdd; color: #e4f4ff; text-align: left;`;
export const MONOSPACE = 'font: 12px / 1.5 ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace;';

/** Empty text hides the element. */
export function showText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
  element.style.display = text ? "" : "none";
}
