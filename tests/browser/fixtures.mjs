// The built site on a free port, a player who uses it, and hosts that embed it.
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { beginnersBoard, boardCode, readBoard } from "../../dist/index.js";
import { serve } from "../../scripts/serve.mjs";

export { expect };

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The beginners' board with these villages on it. */
export const beginners = (villages = [], players = 4) => ({
  ...beginnersBoard(),
  villages,
  players,
});

export const WHOLE_DRAFT = [28, 31, 12, 44, 14, 45, 23, 47];

/** A link to a position. `keys` go before the board, as in `player=C&`. */
export const link = (board, keys = "") => `./#${keys}board=${boardCode(board)}`;

/** Uses the page as a person would, by touch where there is a touch screen, and counts the taps. */
class Player {
  taps = 0;
  #last = null;

  constructor(page, hasTouch) {
    Object.assign(this, { page, hasTouch });
    this.advised = page.locator("[data-advised]");
    this.panel = page.getByRole("group", { name: /^(Advice|Rada)$/ });
    this.speech = page.locator(".speech");
  }

  corner(number) {
    return this.page.locator(`[data-corner="${number}"]`);
  }

  /** A second tap on one place takes a moment, as a person's does, or it would be a bounce. */
  async tap(target) {
    this.taps += 1;
    const now = await target.evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    const last = this.#last;
    if (last && Math.hypot(now.x - last.x, now.y - last.y) < 30) await delay(400);
    this.#last = now;
    await (this.hasTouch ? target.tap() : target.click());
  }

  /** Presses a button by its name. Of two, a dialog's wins. */
  press(name) {
    return this.tap(this.page.getByRole("button", { name, exact: true }).last());
  }

  async menu(name) {
    await this.press("Menu");
    await this.press(name);
  }

  async build(...corners) {
    for (const corner of corners) await this.tap(this.corner(corner));
  }

  /** Chooses in a list, or in the table's sheet, which is opened for that and then closed. */
  async choose(label, value) {
    const { page } = this;
    const list = page.getByLabel(label, { exact: true });
    const answer = (question) => page.getByRole("dialog").getByRole("group", { name: question });
    const seat = "ABCDEF".indexOf(label.startsWith("Colour of") ? label.at(-1) : value);
    const inTable = {
      Players: () => answer("How many play?").getByRole("button", { name: value }).click(),
      "My seat": () => answer("When do you place?").getByRole("button").nth(seat).click(),
      "Colour of": () => answer("colour?").nth(seat).getByRole("button", { name: value }).click(),
    }[label.replace(/ [A-F]$/, "")];
    if (!inTable) return list.selectOption(value);
    const away = !(await page.locator("[data-sheet=table]").count());
    if (away) await this.openTable();
    await inTable();
    if (away) await page.keyboard.press("Escape");
  }

  /** Chooses a criterion by the words on its button, such as "3. Numbers". */
  async chooseCriterion(name) {
    const opener = this.page.getByRole("button", { name: /^Criterion:/ });
    if ((await opener.getAttribute("aria-expanded")) === "false") await this.tap(opener);
    await this.press(name);
  }

  /** By way of the menu, if the page is still asking who plays or the strip is covered. */
  async openTable() {
    await this.page.locator(".step, .seating").waitFor({ state: "attached" });
    const button = this.page.locator(".strip .table");
    await ((await button.isVisible()) ? this.tap(button) : this.menu("Players and rules"));
  }

  road(from, to) {
    return this.page.locator(`[data-road="${from}-${to}"]`);
  }

  /** The board in the address. */
  async board() {
    return readBoard(await this.page.evaluate(() => location.href)).board;
  }

  expectBoard(board) {
    return expect.poll(() => this.board()).toEqual(readBoard(board).board);
  }

  expectVillages(villages) {
    return expect.poll(async () => (await this.board()).villages).toEqual(villages);
  }

  expectAdvised(corner) {
    return expect(this.advised).toHaveAttribute("data-corner", String(corner));
  }
}

/** Our own pages start their board a moment after `load`, so opening one waits for that too. */
function waitForBoardOnLoad(page) {
  const started = () =>
    !document.querySelector("[data-osadnici-site]") ||
    customElements.get("osadnici-board") ||
    document.querySelector("osadnici-board > [role=alert]");
  for (const method of ["goto", "reload"]) {
    const load = page[method].bind(page);
    page[method] = async (...args) => {
      const response = await load(...args);
      if (!args.at(-1)?.waitUntil) await page.waitForFunction(started);
      return response;
    };
  }
}

export const test = base.extend({
  context: ({ context }, use) => use(context.on("page", waitForBoardOnLoad)),

  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
    async ({}, use) => {
      const server = await serve(`${root}www`);
      await use(server.url);
      await server.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site),

  /** Every test also fails on an uncaught error. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },

  me: ({ page, hasTouch }, use) => use(new Player(page, hasTouch)),

  /** Opens somebody else's page, which has this body. */
  host: ({ page }, use) =>
    use(async (body, headers = {}) => {
      const html = `<!doctype html><meta charset="utf-8"><title>Host</title><body>${body}`;
      await page.route("**/host.html", (route) =>
        route.fulfill({ body: html, contentType: "text/html", headers }),
      );
      await page.goto("host.html");
    }),
});
