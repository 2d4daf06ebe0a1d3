// A host page that listens to the element.

/** Its body, with one board that has these attributes. */
export const embed = (attributes = "") => `<script src="osadnici.js"></script>
  <script>
    window.heard = { change: [], place: [], advice: [], error: [] };
    for (const name in heard) addEventListener("osadnici-" + name, (event) => heard[name].push(event.detail));
  </script>
  <osadnici-board ${attributes}></osadnici-board>`;

export const set = (page, properties) =>
  page
    .locator("osadnici-board")
    .evaluate((element, values) => void Object.assign(element, values), properties);

export const heard = (page, name) => page.evaluate((name) => window.heard[name], name);
