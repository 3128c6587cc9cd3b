import { signal } from "@preact/signals";

const NAMES: Readonly<Record<string, string>> = {
  ...{ ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" },
  Escape: "Esc",
};

type LayoutMap = ReadonlyMap<string, string>;

/** What is printed on the keys, in browsers that tell. Others get the names of a US keyboard. */
const layout = signal<LayoutMap | undefined>(undefined);
(navigator as { keyboard?: { getLayoutMap(): Promise<LayoutMap> } }).keyboard?.getLayoutMap().then(
  (map) => {
    layout.value = map;
  },
  () => {},
);

/** A short name for a `KeyboardEvent.code`. */
export function keyLabel(code: string): string {
  const printed = layout.value?.get(code)?.toUpperCase();
  if (printed) return printed;
  if (Object.hasOwn(NAMES, code)) return NAMES[code];
  return code
    .replace(/^(Key|Digit)/, "")
    .replace(/^Numpad/, "Pad ")
    .replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, "$2 $1");
}

const PAD_BUTTONS = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "L3", "R3", "↑", "↓", "←", "→"];

export const padLabel = (button: number): string => PAD_BUTTONS.at(button) ?? `Button ${button}`;
