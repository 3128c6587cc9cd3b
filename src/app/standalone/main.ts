/** The site that `hailstorm build` writes: one game made of levels, under its own title and in its own colours. */
import abyss from "../../games/abyss/page/listing.ts";
import { silenceMenus } from "../../ui/audio/audio.ts";
import { startSite } from "../start.tsx";
import { dressPage, ownGame } from "./own-game.ts";
import { TitleScene } from "./title-scene.tsx";

silenceMenus();
// The title screen shows any failure.
void ownGame.then(dressPage, () => {}).then(() => startSite({ ...abyss.routes, "": async () => TitleScene }, [abyss]));
