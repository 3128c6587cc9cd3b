/** The shell and the shared run screens, at phone sizes and with real touch events. */
import { expect } from "@playwright/test";
import { storedFixture } from "../support/stored.ts";
import { button, link, openPool, openWith, test, untilTick } from "./support/app.ts";
import { expectFits, fingers, PHONES } from "./support/phone.ts";
import { expectStat, stats } from "./support/stats.ts";

test.use({ viewport: PHONES[0], hasTouch: true, isMobile: true });

/** `inView` must be seen without scrolling. */
async function fitsEveryPhone(page, ...inView) {
  for (const size of PHONES) {
    await page.setViewportSize(size);
    await expectFits(page);
    for (const locator of inView) await expect(locator).toBeInViewport({ ratio: 0.95 });
  }
}

const heading = (page, name) => page.getByRole("heading", { name, exact: true });

test("every screen of the shell fits", async ({ page }) => {
  await openWith(page, "#/", { "history a": storedFixture("history"), "saves a": storedFixture("saves") });
  await fitsEveryPhone(page, button(page, "New game"), button(page, "Tower defence"), link(page, "Settings"));
  await page.setViewportSize(PHONES[3]);
  await button(page, "New game").tap();
  await fitsEveryPhone(page, heading(page, "Abyss"), button(page, "Start"));
  for (const [route, title] of Object.entries({ history: "History", settings: "Settings", bench: "Benchmark" })) {
    await page.goto(`/#/${route}`);
    await fitsEveryPhone(page, heading(page, title), link(page, "Main menu"));
    await expect(page.locator("input[accept]")).toHaveCount(0);
  }
  await page.goto("/#/arena");
  await button(page, "Pause").tap();
  await fitsEveryPhone(page, button(page, "Resume"), button(page, "Restart"), link(page, "Main menu").first());
});

test("a second finger pauses and resumes, the run's dialogs fit, and Practice rewinds after a loss", async ({
  page,
}) => {
  await openWith(page, "#/", { settings: { lives: 1 } });
  await openPool(page);
  await untilTick(page, 1);
  await page.goto("/#/play/dropped?wave=0");
  await expect(button(page, "Rewind")).toBeVisible();
  await untilTick(page, 1);
  const hand = await fingers(page);
  await hand.down(1, { x: 20, y: 500 });
  await hand.tap(2, button(page, "Pause"));
  await expectStat(page, ({ paused }) => paused).toBe(true);
  await hand.tap(2, button(page, "Settings"));
  await hand.up(1);
  await fitsEveryPhone(page, heading(page, "Settings"), button(page, "Done"));
  await button(page, "Done").tap();
  await fitsEveryPhone(page, heading(page, "Paused"), button(page, "Quit to menu"));

  await page.setViewportSize(PHONES[3]);
  await button(page, "Resume").tap();
  await expectStat(page, ({ paused }) => paused).toBe(false);
  await page.keyboard.down("ArrowUp");
  await expect(button(page, "Again")).toBeFocused();
  await page.keyboard.up("ArrowUp");
  const result = page.getByRole("dialog");
  await expect(result).not.toContainText(/hold/i);
  await fitsEveryPhone(page, result.getByRole("heading").first(), button(page, "Again"), button(page, "Back to menu"));
  const { tick } = await stats(page);
  await button(page, "Rewind 3 seconds").tap();
  await expectStat(page, (now) => now.tick).toBeLessThan(tick);
  await expect(result).toBeHidden();
});

test("in both games, no button lies under the notch or under the note that the game is slowed", async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
    Object.defineProperty(MessageEvent.prototype, "data", {
      get() {
        const data = get.call(this);
        return data?.topic === "state" ? { ...data, state: { ...data.state, slowed: true } } : data;
      },
    });
  });
  const devtools = await context.newCDPSession(page);
  for (const route of ["#/play/twilight", "#/defence/switchback"]) {
    await page.goto(`/${route}`);
    await expect(page.getByText(/^Slowed/)).toBeVisible();
    for (const size of PHONES) {
      const inset = size.width > 800 ? 47 : 0;
      await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: inset, right: inset } });
      await page.setViewportSize(size);
      const hidden = (notch) => {
        const note = document.querySelector(".run-note").getBoundingClientRect();
        return [...document.querySelectorAll(".run button")].flatMap((control) => {
          const { left, right, top, bottom, width } = control.getBoundingClientRect();
          const underNote = left < note.right && right > note.left && top < note.bottom && bottom > note.top;
          return width > 0 && (underNote || left < notch || right > innerWidth - notch) ? [control.outerHTML] : [];
        });
      };
      await expect.poll(() => page.evaluate(hidden, inset)).toEqual([]);
    }
  }
});
