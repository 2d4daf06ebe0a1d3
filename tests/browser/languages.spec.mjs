// Every language has a phrase for each code in the manual, and uses only details that the code has.
import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { expect, root, test } from "./fixtures.mjs";

const FOLDER = `${root}www/src/text/languages`;
/** The page never passes what these are about. */
const NEVER_SHOWN = ["bad-played-before", "seat-conflict", "bad-seed", "missing-villages"];

function documented(page) {
  const rows = readFileSync(`${root}docs/${page}.md`, "utf8").matchAll(
    /^\| (`[^|]*)\|([^|]*)\|.*\|$/gm,
  );
  const words = (cell) => [...cell.matchAll(/`(.*?)`/g)].map((match) => match[1]);
  return [...rows].flatMap(([, codes, details]) =>
    words(codes).map((code) => [code, words(details)]),
  );
}

for (const file of readdirSync(FOLDER)
  .filter((file) => file.endsWith(".ts"))
  .filter((name) => name !== "en.ts")) {
  test(`${file} covers every reason, error and warning`, async () => {
    const { outputFiles } = await build({
      entryPoints: [`${FOLDER}/${file}`],
      format: "esm",
      write: false,
    });
    const { default: text } = await import(
      `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
    );
    for (const [phrases, codes] of [
      [text.reasons, documented("reasons")],
      [text.problems, documented("errors").filter(([code]) => !NEVER_SHOWN.includes(code))],
    ]) {
      expect(codes.length).toBeGreaterThan(10);
      expect(codes.map(([code]) => code).filter((code) => !phrases[code])).toEqual([]);
      for (const [code, details] of codes) {
        const used = [];
        phrases[code](new Proxy({}, { get: (_, name) => used.push(name) && [] }), String);
        expect(details, code).toEqual(expect.arrayContaining(used));
      }
    }
  });
}
