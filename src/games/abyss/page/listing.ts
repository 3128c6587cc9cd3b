import { h } from "preact";
import { navigate } from "../../../ui/widgets/router.ts";
import type { PageListing } from "../../listing.ts";
import { ABYSS_ID, DIFFICULTIES } from "../rules/protocol.ts";
import { LOADS } from "./density.ts";
import { type NewGame, NewGameDialog } from "./new-game.tsx";
import { openedFiles } from "./opened-files.ts";

const CAMPAIGN: NewGame = { level: "campaign", title: "Abyss", eyebrow: "Three levels, straight down" };
const DELUGE: NewGame = { level: "deluge", title: "Deluge", eyebrow: "100,000 bullets, and a way through" };
const SHOAL: NewGame = { level: "shoal", title: "Shoal", eyebrow: "Every fish steers itself" };
const WHITEOUT: NewGame = { level: "whiteout", title: "Whiteout", eyebrow: "A million bullets, and a way through" };

const dialogFor = (game: NewGame) => (props: { onClose: () => void }) =>
  h(NewGameDialog, { ...game, load: LOADS[game.level], ...props });

export default {
  id: ABYSS_ID,
  routes: {
    play: async () => (await import("./play-scene.tsx")).PlayScene,
    practice: async () => (await import("./practice-scene.tsx")).PracticeScene,
  },
  menu: [
    { label: "New game", hint: "Descend into the Abyss", Dialog: dialogFor(CAMPAIGN) },
    { label: "Practice", hint: "Any wave or boss, with rewind", address: "#/practice" },
    { label: "Deluge", hint: "100,000 bullets at once", Dialog: dialogFor(DELUGE) },
    { label: "Shoal", hint: "300,000 bullets that think", Dialog: dialogFor(SHOAL) },
    { label: "Whiteout", hint: "1,000,000 bullets of snow", Dialog: dialogFor(WHITEOUT) },
  ],
  difficulties: DIFFICULTIES.map(({ name }) => name),
  loadKit: async () => (await import("./kit.ts")).abyssKit,
  open(_levels, all) {
    openedFiles.value = all;
    navigate("#/play/dropped");
  },
} satisfies PageListing;
