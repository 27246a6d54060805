// The largest boards can be read and played, at a desk and on a phone.
import type { Page } from "@playwright/test";
import { autosave, beginGame, expect, nextDecision, PHONE, test } from "../e2e/support";
import { pieceOn, recordOf } from "../e2e/support-frontier";
import { endPhase } from "../e2e/support-pointer";
import { LARGEST } from "./largest";

const FINGER = 24;

const shoot = (page: Page) =>
  process.env.SHOTS &&
  page.screenshot({ path: `${process.env.SHOTS}/${test.info().titlePath.slice(1).join(" ")}.png` });

for (const [device, options] of Object.entries({ desk: {}, phone: PHONE }))
  test.describe(device, () => {
    test.use(options);

    test("26 by 26 with 64 a side", async ({ page }) => {
      await beginGame(page, `${LARGEST["the largest battle"]}play\nend\nend\nroll 6 1\n`);
      await nextDecision(page);
      await expect(page.locator("[data-piece]")).toHaveCount(128);
      await shoot(page);
      await page.keyboard.press("n");
      await expect(pieceOn(page, "a10")).toBeInViewport();
      expect(((await page.locator(".fr-neatline").first().boundingBox())?.width ?? 0) / 26).toBeGreaterThan(
        FINGER,
      );
      for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
      await expect(pieceOn(page, "a11")).toBeInViewport();
      await endPhase(page, "End movement");
      await nextDecision(page);
      expect(recordOf(await autosave(page)).length).toBeGreaterThan(20);
    });

    test("250 areas", async ({ page }) => {
      await beginGame(page, LARGEST["the largest war"]);
      await nextDecision(page);
      await shoot(page);
      // It opens where it can show most of the player's forces.
      const shown = await page.locator("[data-group][data-side=red]").evaluateAll((trays) => {
        const board = document.querySelector(".board-area")?.getBoundingClientRect() ?? new DOMRect();
        const boxes = trays.map((tray) => tray.getBoundingClientRect());
        return boxes.filter(
          ({ left, right, top, bottom }) =>
            left >= board.left && right <= board.right && top >= board.top && bottom <= board.bottom,
        ).length;
      });
      expect(shown).toBeGreaterThan(1);
      for (const key of ["n", "t"]) await page.keyboard.press(key);
      await expect(page.locator("[data-target]").first()).toBeInViewport();
      await page.keyboard.press("Enter");
      await endPhase(page, "End activations");
      await expect(page.locator(".log")).toContainText("Blue");
      await nextDecision(page);
      expect(recordOf(await autosave(page)).slice(3, 5)).toEqual([expect.stringMatching(/^march /), "end"]);
    });
  });
