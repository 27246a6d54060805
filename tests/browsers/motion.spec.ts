// Events keep their time on the screen whatever the system's setting, but with reduced motion nothing moves.
import { beginGame, button, expect, nextDecision, test } from "../e2e/support";
import { WAR } from "../e2e/support-afar";
import { skirmish } from "../e2e/support-frontier";

const GAMES = {
  battle: skirmish(
    "board 4 5; objective b3 2; piece red infantry b1 north; piece blue infantry d5 south; play; roll 6 1",
  ),
  war: WAR.replace("west 1inf", "west I 3inf"),
};

for (const [name, file] of Object.entries(GAMES))
  for (const reducedMotion of ["reduce", "no-preference"] as const)
    test(`a ${name} with ${reducedMotion}`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion });
      await beginGame(page, file, { pair: true, pace: "fast" });
      await nextDecision(page);
      const seen = await page.evaluateHandle(() => {
        const moving = { frames: 0 };
        const look = () => {
          if (document.getAnimations().some(({ effect }) => effect?.getComputedTiming().duration))
            moving.frames++;
        };
        new MutationObserver(look).observe(document.body, {
          subtree: true,
          childList: true,
          attributes: true,
        });
        return moving;
      });
      const step = await page.locator(".game").getAttribute("data-step");
      await button(page, "Hint").click();
      await button(page, "Do it").click();
      await expect(page.locator(`.game[data-deciding]:not([data-step="${step}"])`)).toBeVisible();
      expect((await seen.jsonValue()).frames > 0).toBe(reducedMotion !== "reduce");
    });
