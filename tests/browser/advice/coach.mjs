// What the tests of the panel share.
import { expect } from "../fixtures.mjs";

export const percent = (chance) => `${Math.round(chance * 100) || "<1"}%`;

export const items = (page, name) =>
  page.getByRole("list", { name, exact: true }).locator(":scope > li");

/** The corners that are named in these parts of the panel, in order. */
export const expectNamed = (parts, corners) =>
  expect
    .poll(() =>
      parts.locator("[data-name]").evaluateAll((all) => all.map((it) => +it.dataset.name)),
    )
    .toEqual(corners);

export const fold = (page, name) => page.locator(`[data-fold="${name}"] > button`);

/** The corners on which the board has drawn a mark of this kind, in the order of their numbers. */
export const expectMarked = (page, mark, corners) =>
  expect
    .poll(() =>
      page
        .locator(`.picture [data-at]:has(${mark})`)
        .evaluateAll((all) => all.map((it) => +it.dataset.at)),
    )
    .toEqual(corners.toSorted((a, b) => a - b));

/** The list for the advised seat's next settlement. */
export const ranking = ({ placed, options }) => (placed === 0 ? options.first : options.second);
