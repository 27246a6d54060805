import type { Page } from "@playwright/test";
import { button, openPage } from "./support";
import { type Spot, stroke } from "./support-touch";

/** Works the editor as a person would, with a mouse or a finger, and counts what that takes. */
export class Hand {
  actions = 0;

  constructor(
    private readonly page: Page,
    private readonly touch = false,
  ) {}

  async start(noun: string): Promise<void> {
    await openPage(this.page, "#/editor");
    await this.press(`New ${noun}`);
  }

  async press(name: string): Promise<void> {
    this.actions++;
    await button(this.page, name)[this.touch ? "tap" : "click"]();
  }

  async choose(name: string): Promise<void> {
    this.actions++;
    await this.page.getByRole("radio", { name, exact: true }).last().check();
  }

  async type(label: string, text: string): Promise<void> {
    this.actions++;
    await this.page.getByLabel(label, { exact: true }).fill(text);
    await this.page.getByLabel(label, { exact: true }).blur();
  }

  async tap(spot: Spot): Promise<void> {
    this.actions++;
    const [[x, y] = spot] = await this.onScreen([spot]);
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async drag(...spots: Spot[]): Promise<void> {
    this.actions++;
    const path = await this.onScreen(spots);
    if (this.touch)
      return stroke(
        this.page,
        path.map((spot) => [spot]),
      );
    for (const [index, [x, y]] of path.entries()) {
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  text(): Promise<string> {
    return this.page.getByLabel("The scenario as text").inputValue();
  }

  onScreen(spots: Spot[]): Promise<Spot[]> {
    return this.page.getByRole("application").evaluate((svg: SVGSVGElement, all) => {
      const points = all.map(([x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM() ?? undefined));
      return points.map(({ x, y }): Spot => [x, y]);
    }, spots);
  }
}

/** The middle of a square of a board that is 12 deep. */
export const square = (name: string): Spot => [
  (name.charCodeAt(0) - 97) * 100 + 50,
  (12 - Number(name.slice(1))) * 100 + 50,
];

/** A 12 by 12 battle with every kind of ground, a dozen pieces a side, two objectives and a briefing. */
export async function buildBattle(hand: Hand, title: string): Promise<void> {
  const over = (names: string) => hand.drag(...names.split(" ").map(square));
  const paint = async (tool: string, ...strokes: string[]) => {
    await hand.press(tool);
    for (const stroke of strokes) await (stroke.includes(" ") ? over(stroke) : hand.tap(square(stroke)));
  };
  await hand.start("battle");
  await over("b8 d8 d9 b9");
  await paint("Wood", "i8 k8 k9 j9", "b4 c4");
  await paint("Town", "f7 g7");
  await paint("River", "a6 e6 e5 l5");
  await paint("Road", "f1 f7 g7 g12");
  await hand.press("Wall");
  await hand.drag([700, 600], [1000, 600]);
  await hand.press("River line");
  await hand.drag([1000, 800], [1000, 1000]);

  await hand.press("Forces");
  await over("c2 j2");
  await paint("Cavalry", "a1 b1");
  await paint("Field gun", "e1");
  await paint("Command", "g1");
  await hand.type("Its name", "Colonel </script> Blimp");
  await hand.choose("Blue");
  await paint("Native infantry", "c11 j11");
  await paint("Native cavalry", "j12 l12");
  await paint("Light gun", "f12");

  await hand.press("Mission");
  await hand.tap(square("f7"));
  await hand.type("Name of the place at f7", "Amber Mill");
  await hand.tap(square("c9"));

  await hand.press("Story");
  await hand.type("Title", title);
  await hand.type("Briefing", "Hold the mill. # Not a comment\n\n<img src=x onerror=alert(1)>");
}

/** Seven areas in a ring about one, with a town and a corps at either end. */
export async function buildWar(hand: Hand, noun: string): Promise<void> {
  const [west, east]: [Spot, Spot] = [
    [290, 320],
    [510, 320],
  ];
  const others: Spot[] = [
    [400, 320],
    [345, 225],
    [455, 225],
    [345, 415],
    [455, 415],
  ];
  await hand.start(noun);
  await hand.tap(west);
  await hand.type("The area's name", "Port Réal");
  for (const spot of [...others, east]) await hand.tap(spot);
  await hand.press("Town");
  await hand.tap(west);
  await hand.tap(east);
  await hand.press("Woods");
  await hand.tap([345, 225]);
  await hand.press("River");
  await hand.drag([400, 320], east);
  await hand.press("Forces");
  for (const [side, town] of [
    ["Red", west],
    ["Blue", east],
  ] as const) {
    await hand.tap(town);
    await hand.choose(side);
    await hand.type("Infantry", "3");
    await hand.press("Add a leader");
  }
}

export const textBox = (page: Page) => page.getByLabel("The scenario as text", { exact: true });
export const problems = (page: Page) => page.getByRole("region", { name: "Still to mend" });
