/**
 * The games, by folder. Their order is that of the menu, and that in which they are offered a file.
 * Each folder has a `rules/listing.ts` and a `page/listing.ts`, whose default exports `listing.ts` describes.
 */
const CATALOGUE = ["abyss", "perimeter"];

/** Picks the catalogue's games out of what `import.meta.glob` found below this folder. */
export function inCatalogue<Listing>(found: Readonly<Record<string, Listing>>, file: string): Listing[] {
  return CATALOGUE.map((folder) => {
    const listing = found[`./${folder}/${file}`];
    if (!listing) throw new Error(`The catalogue names "${folder}", but there is no src/games/${folder}/${file}.`);
    return listing;
  });
}
