import { Header, mount } from "hailstorm";
import lantern from "./lantern.svg";

const session = mount(document.querySelector("#game") ?? document.body, {
  worker: new Worker(new URL("./worker.js", import.meta.url), { type: "module" }),
  scenario: { seed: Math.floor(Math.random() * 1e6) },
  art: { images: [{ url: lantern, width: 40, height: 48 }] },
});

session.on("frame", ({ header }) => {
  const { ended, outcome } = session.state;
  const counts = `Lanterns: ${header[Header.score]}. Lives: ${session.global("lives")}.`;
  document
    .querySelector("#status")
    ?.replaceChildren(`${counts} ${ended ? `You ${outcome}.` : "Arrows move, Z fires."}`);
});
