/** Strings, to and from the engine's numbers. */
import { Complaint, complain, exchange, finite, host, state, string, tableOf, tables } from "./bridge.js";

const { OWN_COLOR, MAX_STRINGS } = tables;
const HEX_COLOR = /^#[\da-f]{6}$/i;

export const colorText = (number) => `#${(number - OWN_COLOR + 0x1000000).toString(16).slice(1)}`;
export const ownColor = (text) =>
  HEX_COLOR.test(text) ? OWN_COLOR + (Number.parseInt(text.slice(1), 16) & 0xffffff) : undefined;

/** One pattern's names: for each choice, its numbers and its names; and its strings, which tags are indexes into. */
export function namesOf({ choices, strings }) {
  const both = (entries) => ({ numbers: tableOf(entries), names: tableOf(entries.map(([name, n]) => [n, name])) });
  return {
    choices: tableOf(Object.entries(choices).map(([choice, entries]) => [choice, both(entries)])),
    strings,
    stringIds: tableOf(strings.map((text, id) => [text, id])),
    /** Compiled code may hold these for good. Those that the guest made only as tags can be used again. */
    kept: tableOf(strings.map((_, id) => [id, true])),
    freeIds: [],
  };
}

export function choiceNumber(choice, name) {
  const number = typeof name === "string" ? state.pattern.choices[choice].numbers[name] : undefined;
  return (
    number ??
    (choice === "color" && typeof name === "string" ? ownColor(name) : undefined) ??
    complain(Complaint.choice, choice, name)
  );
}

export const choiceName = (choice, number) => state.pattern.choices[choice].names[number] ?? colorText(number);

function freeUnusedTags({ strings, stringIds, kept, freeIds }) {
  host.surveyTags();
  for (let id = strings.length - 1; id >= 0; id--) {
    if (kept[id] || host.isTagInUse(id)) continue;
    delete stringIds[strings[id]];
    freeIds.push(id);
  }
}

/** Undefined if there is no room for another. */
export function stringId(text) {
  const { pattern } = state;
  const known = pattern.stringIds[text];
  if (known !== undefined) return known;
  const { strings, freeIds } = pattern;
  if (strings.length === MAX_STRINGS && freeIds.length === 0) freeUnusedTags(pattern);
  const id = strings.length < MAX_STRINGS ? strings.length : freeIds.pop();
  if (id === undefined) return undefined;
  strings[id] = text;
  pattern.stringIds[text] = id;
  return id;
}

export const tagNumber = (tag) => stringId(string("tag", tag)) ?? complain(Complaint.tags, "tag", tag);

export function rgb(red, green, blue) {
  exchange[0] = finite("a channel", blue);
  return colorText(host.rgb(finite("a channel", red), finite("a channel", green)));
}

export function hsl(hue, saturation = 1, lightness = 0.5) {
  exchange[0] = finite("the lightness", lightness);
  return colorText(host.hsl(finite("the hue", hue), finite("the saturation", saturation)));
}
