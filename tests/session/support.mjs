// The page without a browser: its session, an address bar, storage and a clock that the test turns.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, mock } from "node:test";
import { setImmediate } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const source = fileURLToPath(new URL("../../www/src", import.meta.url));

const LANGUAGES = ["en", "cs", "de", "es", "fr"];

/** Stand-ins for the modules of www/src/build.d.ts. */
const BUILT = {
  languages: 'import en from "./text/languages/en.ts"; export default { en };',
  picture: `export const loadPictureReader = async () => globalThis.pictureReader,
    hostHasPictureReader = () => false;`,
};

const standIns = {
  name: "stand-ins",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^built:/ }, ({ path }) => ({ path: path.slice(6), namespace: "built" }));
    onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
      contents: BUILT[path] ?? 'export default "";',
      resolveDir: source,
    }));
  },
};

/** Node cannot import TypeScript, so the modules are bundled first. */
async function importPage() {
  const all = (folder) => readdirSync(join(source, folder)).map((file) => `${folder}/${file}`);
  const modules = [
    ...all("state"),
    ...all("session"),
    "element/attributes.ts",
    "site/visit.ts",
    "text/plan.ts",
    "text/reasons.ts",
    "text/corners.ts",
    "view/app.ts",
    "view/keys.ts",
    "view/dialogs/snippets.ts",
  ];
  const contents = `${modules.map((path) => `export * from "./${path}";`).join("")}
    ${LANGUAGES.map((tag) => `export { default as ${tag} } from "./text/languages/${tag}.ts";`).join("")}
    export * as engine from "../../js/engine.ts";`;
  const folder = mkdtempSync(join(tmpdir(), "osadnici-session-"));
  const outfile = join(folder, "page.mjs");
  try {
    const options = { bundle: true, format: "esm", platform: "node", plugins: [standIns] };
    await build({ ...options, stdin: { contents, resolveDir: source }, outfile });
    return await import(pathToFileURL(outfile));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Everything that state/ and session/ export, and the few other modules that are named above. */
export const page = await importPage();
export const { engine } = page;

/** The two slowest searches are left out here. The core's tests and the browser's cover them. */
const QUICK_ENGINE = {
  ...engine,
  randomBoard: (deal) => engine.randomBoard({ ...deal, fair: false }),
  // It differs from day to day, and has the last two villages of the draft to come.
  dailyPuzzle: (day) =>
    engine.boardCode({ ...engine.randomBoard({ seed: day }), villages: WHOLE_DRAFT.slice(0, 6) }),
};

globalThis.Worker = class {
  postMessage({ call, args }) {
    if (call) queueMicrotask(() => this.onmessage({ data: QUICK_ENGINE[call](...args) }));
  }
  terminate() {}
};

export const SITE = "https://example.org/catan/";

/** The beginners' board with these villages on it. */
export const beginners = (villages = [], players = 4) => ({
  ...engine.beginnersBoard(),
  villages,
  players,
});

export const WHOLE_DRAFT = [28, 31, 12, 44, 14, 45, 23, 47];

/** The fragment of a link to a position. `keys` go before the board, as in `player=C&`. */
export const link = (board, keys = "") => `#${keys}board=${engine.boardCode(board)}`;

/** A board's hexes as a person types them. */
export function rowsOf({ hexes }) {
  const words = hexes.map(({ resource, number }) => `${resource} ${number ?? ""}`);
  const lengths = hexes.length === 19 ? [3, 4, 5, 4, 3] : [3, 4, 5, 6, 5, 4, 3];
  return lengths.map((length) => words.splice(0, length).join(", ")).join("\n");
}

/** What `localStorage` holds. It is empty at the start of each test. */
export const storage = new Map();
const sessions = [];
let changes = 0;

/** Sets the device's clock to noon on a date. */
export const setDate = (date) => mock.timers.setTime(new Date(`${date}T12:00`).getTime());

beforeEach(() => {
  storage.clear();
  globalThis.localStorage = {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, value) => storage.set(key, value),
    removeItem: (key) => storage.delete(key),
  };
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  setDate("2027-03-01");
});

afterEach(async () => {
  for (const session of sessions.splice(0)) session.stopThinking();
  await settle();
  mock.timers.reset();
  mock.restoreAll();
});

/** Lets time pass until no session has anything left to do. */
export async function settle() {
  for (let quiet = 0; quiet < 2; quiet++) {
    const before = changes;
    mock.timers.tick(500);
    await setImmediate();
    if (changes !== before) quiet = 0;
  }
}

/** A session that no page holds, with the events that it has sent. */
export function newSession() {
  const events = [];
  const session = page.createSession({
    changed: () => changes++,
    placed: (detail) => events.push({ type: "place", detail }),
    advised: (detail) => events.push({ type: "advice", detail }),
    failed: (detail) => events.push({ type: "error", detail }),
  });
  sessions.push(session);
  return { session, events };
}

/** One tab with our page in it. It asks the engine for advice only after `think`. */
export class Tab {
  #follow;
  #thinks = false;

  constructor(address = "") {
    this.url = new URL(address, SITE);
    this.reload();
  }

  reload() {
    this.session?.stopThinking();
    Object.assign(this, newSession());
    const address = { read: () => this.url, write: (hash) => (this.url = new URL(hash, SITE)) };
    this.#follow = page.startVisit(this.session, address, () => {});
    if (this.#thinks) this.session.startThinking();
    return this;
  }

  /** Follows a link within the page. */
  go(fragment) {
    this.url = new URL(fragment, SITE);
    this.#follow();
  }

  /** Waits for the advice, and for all that follows from it. */
  async think() {
    if (!this.#thinks) this.session.startThinking();
    this.#thinks = true;
    await settle();
    return this;
  }

  get game() {
    return this.session.game;
  }

  get board() {
    return this.game.board;
  }

  get text() {
    return textOf(this.session);
  }

  /** Presses a button by its words or its label. Of two, a sheet's wins. */
  press(...names) {
    for (const name of names) {
      const fits = (words) => (name instanceof RegExp ? name.test(words) : name === words);
      const button = buttonsOf(this.session).findLast(({ words }) => fits(words));
      assert.ok(button, `no button ${name} in: ${this.text}`);
      button.press();
    }
  }

  menu(name) {
    this.press("Menu", name);
  }

  build(...corners) {
    for (const corner of corners) page.tapCorner(this.session, corner);
  }

  /** Presses a key for each letter. A line break is Enter. */
  type(letters) {
    const target = { matches: () => false };
    for (const letter of letters) {
      const key = letter === "\n" ? "Enter" : letter;
      page.onKey(this.session, {
        key,
        code: "",
        target,
        preventDefault() {},
        stopPropagation() {},
      });
    }
  }

  /** Takes a text or the bytes of a file, as the sheet for pasting does. */
  open(input) {
    return page.open(this.session, typeof input === "string" ? input : new File([input], "a.json"));
  }

  /** Checks the board in the session, and the one in the address. */
  expectBoard(board) {
    const clean = (input) => engine.readBoard(input).board;
    assert.deepEqual(clean(this.board), clean(board));
    assert.deepEqual(clean(this.url.href), clean(board));
  }
}

/** The views as one string of markup, in which each function is its index among `handlers`. */
export function drawn(session) {
  const handlers = [];
  const write = (value) => {
    if (Array.isArray(value)) return value.map(write).join("");
    if (typeof value === "function") return `{${handlers.push(value) - 1}}`;
    if (value?.strings) return String.raw({ raw: value.strings }, ...value.values.map(write));
    // What the `keyed` directive holds.
    if (value?.values?.[1]?.strings) return write(value.values[1]);
    const isText = ["string", "number", "boolean"].includes(typeof value);
    // Between ‹ and ›, so that the end of an attribute that has no quotes can be found.
    return isText ? `‹${String(value).replace(/[<>]/g, " ")}›` : "";
  };
  return { markup: write(page.appView(session)), handlers };
}

/** The words that the views draw, those for a screen reader included. */
export const textOf = (session) => wordsOf(drawn(session).markup);

function wordsOf(markup) {
  const words = markup.replace(/<svg.*?<\/svg>|<[^>]*>/gs, " ").replace(/[‹›]/g, "");
  return words.replace(/\s+/g, " ").trim();
}

function buttonsOf(session) {
  const { markup, handlers } = drawn(session);
  return [...markup.matchAll(/<button([^>]*)>(.*?)<\/button>/gs)].flatMap(([, tag, inside]) => {
    const handler = handlers[/@click=\{(\d+)/.exec(tag)?.[1]];
    const label = /aria-label=(?:"([^"]*)"|‹([^›]*))/.exec(tag);
    const words = wordsOf(label?.[1] ?? label?.[2] ?? inside);
    return handler ? { words, press: () => handler({}) } : [];
  });
}
