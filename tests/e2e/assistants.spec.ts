import { beginGame, button, expect, test } from "./support";

const FIELD = `sandtable 1
game frontier
board 7 8
limit 8
objective d4 3
piece red infantry b2 north
piece red cavalry d2 north
piece blue infantry c6 south
piece blue cavalry d7 south
play
roll 6 1
`;

test("the marshal shares its search with a Worker for each further processor", { tag: "@slow" }, async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
  await beginGame(page, FIELD, { pair: true });
  const askForHint = async () => {
    await button(page, "Hint").click();
    await button(page, "Put the hint away").click();
  };
  await askForHint();
  await expect.poll(() => page.workers().length).toBe(3);
  for (const worker of page.workers())
    await worker.evaluate(() => {
      const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (message: unknown) {
        if (message && typeof message === "string") Object.assign(self, { assisted: true });
        post.call(this, message);
      };
    });
  await expect(async () => {
    await askForHint();
    const assisted = await Promise.all(page.workers().map((each) => each.evaluate(() => "assisted" in self)));
    expect(assisted.filter(Boolean)).toHaveLength(2);
  }).toPass();
});
