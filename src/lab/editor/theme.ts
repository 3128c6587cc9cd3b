import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { cssColor } from "../../analysis/shades.ts";
import { COLORS, PALETTE } from "../../engine/looks.ts";

const colors = HighlightStyle.define([
  { tag: [tags.keyword, tags.tagName], color: "var(--pink)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--gold)" },
  { tag: [tags.string, tags.attributeValue], color: "var(--good)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "var(--accent)" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--accent)" },
  { tag: [tags.propertyName, tags.attributeName], color: "#a9c4ff" },
  { tag: [tags.comment, tags.processingInstruction, tags.documentMeta], color: "#7b98b3", fontStyle: "italic" },
  { tag: [tags.punctuation, tags.operator, tags.angleBracket], color: "var(--muted)" },
  { tag: [tags.typeName, tags.className], color: "#c9a2ff" },
  { tag: tags.content, color: "var(--gold)" },
]);

const iconColors = [
  ["function", "var(--accent)"],
  ["keyword", "var(--pink)"],
  ["enum", "var(--good)"],
  ...COLORS.map((name, index) => [name, cssColor(PALETTE[index])]),
].map(([type, color]) => [`.cm-tooltip .cm-completionIcon-${type}`, { color }]);

const surfaces = EditorView.theme(
  {
    "&": { height: "100%", color: "var(--text)", background: "var(--deep)", fontSize: "0.8125rem" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "1.55", overflowX: "hidden" },
    ".cm-content": { padding: "0.5rem 0 4rem" },
    ".cm-line": { borderLeft: "var(--hang, 0) solid transparent", textIndent: "calc(-1 * var(--hang, 0ch))" },
    ".cm-line *": { textIndent: "0" },
    ".cm-cursor": { borderLeft: "2px solid var(--accent)" },
    ".cm-gutters": { border: "none", color: "#6484a0", background: "var(--deep)" },
    ".cm-lineNumbers .cm-gutterElement": { minWidth: "2rem" },
    ".cm-activeLine": { background: "#ffffff09" },
    ".cm-activeLineGutter": { color: "var(--text)", background: "none" },
    ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
      background: "#1d4770",
    },
    ".cm-selectionMatch": { background: "#5ee9f51f" },
    "&.cm-focused .cm-matchingBracket": { background: "#5ee9f530" },
    ".cm-foldPlaceholder": { border: "none", color: "var(--muted)", background: "var(--surface-raised)" },
    ".cm-panels": { color: "var(--text)", background: "var(--surface)" },
    ".cm-tooltip": {
      border: "1px solid var(--line)",
      borderRadius: "0.4rem",
      color: "var(--text)",
      background: "var(--surface-raised)",
      boxShadow: "0 0.5rem 1.5rem #000a",
    },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--font-mono)" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.15rem 0.6rem 0.15rem 0.2rem" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { color: "var(--text)", background: "#1d5a80" },
    ".cm-tooltip .cm-completionIcon": { paddingRight: "0.8em", color: "#a9c4ff", opacity: "1" },
    ".cm-tooltip .cm-completionIcon::after": { content: "'●'", fontSize: "0.8em" },
    ...Object.fromEntries(iconColors),
    ".cm-completionMatchedText": { color: "var(--accent)", textDecoration: "none" },
    ".cm-completionDetail": { color: "var(--muted)", fontStyle: "normal" },
    ".cm-tooltip.cm-completionInfo": { padding: "0", whiteSpace: "normal" },
    ".cm-diagnostic": { maxWidth: "28rem", padding: "0.4rem 0.7rem", fontFamily: "var(--font)" },
  },
  { dark: true },
);

export const theme = [surfaces, syntaxHighlighting(colors)];
