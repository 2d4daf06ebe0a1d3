// The page goes on when its worker or the browser's storage fails.
import { advise } from "../../../dist/index.js";
import { beginners, expect, test } from "../fixtures.mjs";

const deaths = {
  "closes without a word": () => close(),
  throws: () => {
    self.onmessage = () => {
      throw new Error("out of order");
    };
  },
};

for (const [how, die] of Object.entries(deaths)) {
  test(`when the worker ${how}, the advice still comes and a new worker starts`, async ({
    page,
    me,
  }) => {
    await page.goto("./");
    await expect(me.advised).toHaveCount(1);
    await page.workers()[0].evaluate(`setTimeout(${die})`);
    const hired = page.waitForEvent("worker");
    await me.build(28);
    await me.expectAdvised(advise(beginners([28])).first);
    await me.build(31);
    await hired;
    await me.expectAdvised(advise(beginners([28, 31])).first);
    await me.expectVillages([28, 31]);
  });
}

test("the page takes taps while the worker thinks, and shows no advice for an older position", async ({
  page,
  me,
}) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.gate = Promise.resolve();
    Worker.prototype.postMessage = function (message) {
      window.gate.then(() => post.call(this, message));
    };
  });
  await page.clock.install();
  await page.goto("./");
  await expect(me.advised).toHaveCount(1);
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(() => {
    window.gate = new Promise((resolve) => Object.assign(window, { openGate: resolve }));
  });
  await me.build(28, 31);
  await expect(page.locator(".picture .village")).toHaveCount(2);
  await expect(me.advised).toHaveCount(0);
  await page.evaluate(() => window.openGate());
  await me.expectAdvised(advise(beginners([28, 31])).first);
});

test("where even naming the storage throws, the page keeps the position", async ({ page, me }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await page.goto("./");
  await me.build(28, 31);
  await page.reload();
  await expect(page.locator(".picture .village")).toHaveText(["A", "B"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
