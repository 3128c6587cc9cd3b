/** The ships that a game offers: its own, or else the two of the shipped campaign. */
import { readerOf } from "../../../../api/game.ts";
import { readJson } from "../../../json/document.ts";
import { SPRITES } from "../sprites.ts";
import { NO_PATTERN, type Ship } from "./content.ts";
import { readSprite } from "./looks.ts";
import { Reading, type Spot, within } from "./reading.ts";
import { campaignSchema, type ShipFile } from "./schema.ts";

/** No project has a folder of this name, since a path with a colon there is taken for an address. */
const STOCK_FOLDER = "hailstorm:/";
const FOLDER = "../../../../../assets/levels/";
const TEXTS = import.meta.glob<string>(
  ["../../../../../assets/levels/campaign.json", "../../../../../assets/levels/ships/*.js"],
  { query: "?raw", import: "default", eager: true },
);

/** The files of the stock ships, to compile beside a scenario's own. */
export const STOCK_SHIP_FILES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(TEXTS).map(([path, text]) => [STOCK_FOLDER + path.slice(FOLDER.length), text]),
);

export function readShips(reading: Reading, spot: Spot, ships: readonly ShipFile[]): Ship[] {
  return ships.map((ship, index) => {
    const patternOf = (field: "shot" | "bomb"): number => {
      const name = ship[field];
      if (name === undefined) return NO_PATTERN;
      return reading.attempt(() => reading.pattern(within(spot, index, field), name)) ?? NO_PATTERN;
    };
    return {
      ...ship,
      title: ship.title ?? `Ship ${index + 1}`,
      sprite: reading.attempt(() => readSprite(reading, within(spot, index, "sprite"), ship.sprite)) ?? SPRITES.manta,
      focusedSpeed: ship.focusedSpeed ?? ship.speed / 2,
      shot: patternOf("shot"),
      bomb: patternOf("bomb"),
    };
  });
}

/** The stock ships for a game with none, and the first one's gun for a ship with none. It adds to `patterns`. */
export function withStockShips(own: readonly Ship[], patterns: string[]): readonly Ship[] {
  if (own.length > 0 && own.every(({ shot }) => shot !== NO_PATTERN)) return own;
  const entry = `${STOCK_FOLDER}campaign.json`;
  const document = readJson(entry, STOCK_SHIP_FILES[entry]);
  const reading = new Reading({ read: readerOf(STOCK_SHIP_FILES) }, {}, patterns);
  const stock = readShips(reading, { document, path: ["ships"] }, document.validate(campaignSchema).ships ?? []);
  return own.length === 0
    ? stock
    : own.map((ship) => (ship.shot === NO_PATTERN ? { ...ship, shot: stock[0].shot } : ship));
}
