// What each release left in the browser's storage still opens whole.
import { readdirSync, readFileSync } from "node:fs";
import { notation } from "../../web/src/games/marnon/force";
import { seatingOf, withoutSeating } from "../../web/src/table/seating";
import { capital } from "../../web/src/ui/format";
import { button, expect, fromMenu, savedFile, test } from "./support";
import { serveFrozen } from "./support-releases";

for (const release of readdirSync("tests/fixtures").filter((name) => /^\d/.test(name)))
  test(`all that release ${release} stored`, async ({ page }) => {
    const folder = `tests/fixtures/${release}`;
    const frozen: Record<string, string> = JSON.parse(readFileSync(`${folder}/browser.json`, "utf8"));
    const unopened = new Set(Object.keys(frozen));
    /** The rest of each key that begins so, and its text. */
    const take = (start: string) => {
      const found = Object.entries(frozen).filter(([key]) => key.startsWith(`sandtable:${start}`));
      expect(found.length, start).toBeGreaterThan(0);
      for (const [key] of found) unopened.delete(key);
      return found.map(([key, text]) => [key.slice(`sandtable:${start}`.length), text]);
    };
    /** The same, for what release 0.1 did not store. */
    const takeLater = (start: string) => (release === "0.1" ? [] : take(start));
    const visit = (address: string) => page.evaluate((hash) => location.assign(hash), `#/${address}`);
    const host = await serveFrozen(folder);
    try {
      await page.addInitScript((entries) => Object.assign(localStorage, entries), frozen);
      await page.goto(`${host.url}#/scenario/first-contact`);
      const setting = (name: string) => take(`setting:${name}`)[0][1];
      const chosen = page.locator("label:has(:checked)");
      await page.getByLabel("Watch two computers").check();
      await expect(chosen).toContainText([
        capital(setting("level")),
        capital(setting("other-level")),
        setting("thinking"),
      ]);

      const [regrouping] = JSON.parse(take("marnon:regroupings")[0][1]).regroupings;
      for (const [id, text] of take("game:")) {
        const { file, title, seats, umpiring } = JSON.parse(text);
        await visit(`game/${id}`);
        await expect(page.locator("h1")).toHaveText(title);
        const saved = await savedFile(page);
        expect(withoutSeating(saved)).toBe(file);
        expect(seatingOf(saved)).toEqual({ seats, umpiring });
        const agent = seats.red.agent ?? seats.blue.agent;
        if (agent) await expect(page.locator(".scoreboard")).toContainText(capital(agent.split(":")[0]));
        await expect(page.locator(".menu-list").getByText("Overrule")).toHaveCount(umpiring ? 1 : 0);
        if (file.includes("\ngame marnon\n"))
          await expect(
            page.locator(`[data-side=${regrouping.side}][data-force="${notation(regrouping.force)}"]`),
          ).toBeAttached();
      }
      await fromMenu(page, "Settings and keys");
      await expect(chosen).toHaveText([capital(setting("pace")), capital(setting("theme"))]);

      for (const [id, text] of take("draft:")) {
        await visit(`editor/${id}`);
        await expect(page.getByLabel("The scenario as text")).toHaveValue(text);
      }
      for (const [id] of takeLater("edited:")) expect(frozen).toHaveProperty([`sandtable:draft:${id}`]);
      const titleOf = (text: string) => /^title (.*)/m.exec(text)?.[1];
      for (const [, text] of takeLater("rules:")) {
        await visit("calculator");
        await page.getByLabel("Rules").selectOption({ label: titleOf(text) });
      }
      for (const [, text] of takeLater("army:")) {
        await visit("armies");
        await expect(page.getByRole("main")).toContainText(titleOf(text));
      }
      for (const _ of takeLater("lab")) {
        await visit("lab");
        await expect(button(page, "Save the games for a spreadsheet")).toBeVisible();
      }
      for (const [name, text] of take("mail:")) {
        await visit(`mail/${name.replace(":", "/")}`);
        await expect(page.locator(".afar-strip")).toContainText("By e-mail");
        expect(await savedFile(page)).toBe(JSON.parse(text).file);
      }
      for (const [name, text] of take("seat:")) {
        const { id, side, token, invitation, status } = JSON.parse(text);
        await visit(`remote/${name.replace(":", "/")}`);
        await fromMenu(page, "Links to this game");
        for (const [label, key] of [
          ["Your own link", token],
          ["Your friend's link", invitation],
        ])
          await expect(page.getByLabel(label, { exact: true })).toHaveValue(
            `${host.url}#/remote/${id}/${key}`,
          );
        await button(page, "Close").click();
        await fromMenu(page, "Resign");
        await button(page, `Resign for ${status.seats[side].name}`).click();
        await expect(page.getByRole("dialog", { name: "Defeat" })).toBeVisible();
      }
      await visit("");
      await expect(page.locator(".game-row")).toHaveCount(["game:", "mail:", "seat:"].flatMap(take).length);
      expect([...unopened]).toEqual([]);
    } finally {
      await host.stop();
    }
  });
