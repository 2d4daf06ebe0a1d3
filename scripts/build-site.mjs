// Bundles www/src into the site's scripts, and into the package's entries for the element and SVG.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, sharedEngine } from "./bundler.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const LANGUAGES = "www/src/text/languages";
/** These are inside the main script. Each other language is a file of its own, loaded on demand. */
const INSIDE = ["en", "cs"];

const common = { absWorkingDir: root, bundle: true, minify: true, target: "es2022" };

/**
 * A classic script has no `import.meta`, which the glue reads only to fetch a wasm file.
 * @satisfies {import("esbuild").BuildOptions}
 */
const classic = { ...common, format: "iife", define: { "import.meta.url": '""' } };

/**
 * The "node" build of lit does not touch `document` as it loads, and works in a browser too.
 * @satisfies {import("esbuild").BuildOptions}
 */
const esm = { ...common, format: "esm", conditions: ["node"], platform: "neutral" };

/**
 * The bundle in ASCII, since a classic script is read in its host page's encoding. esbuild leaves
 * other characters in tagged templates and regular expressions.
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(options) {
  const { outputFiles } = await build({ ...options, write: false });
  return String(outputFiles[0]?.text).replace(
    /[\x80-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * @param {string} file
 * @param {import("esbuild").BuildOptions} options
 */
async function write(file, options) {
  const text = await bundle(options);
  writeFileSync(join(root, file), text);
  return text;
}

/**
 * Supplies style sheets as text, and the modules that www/src/build.d.ts declares.
 * @param {Record<string, () => string | Promise<string>>} built Their sources, by name.
 * @returns {import("esbuild").Plugin}
 */
function page(built) {
  return {
    name: "page",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^built:/ }, ({ path }) => ({ path: path.slice(6), namespace: "built" }));
      onResolve({ filter: /^\.\/element-/ }, () => ({ external: true }));
      onLoad({ filter: /./, namespace: "built" }, async ({ path }) => ({
        contents: await built[path]?.(),
        resolveDir: root,
      }));
      onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await bundle({ ...common, target: [], entryPoints: [path] }),
        loader: "text",
      }));
    },
  };
}

/**
 * A module whose default export is this entry, bundled into one classic script.
 * @param {string} entry
 */
async function asText(entry) {
  return `export default ${JSON.stringify(await bundle({ ...classic, entryPoints: [entry] }))}`;
}

/**
 * Writes a part that loads on demand, as a module for the package and a classic script for the
 * site. www/src/parts.ts loads the script.
 * @param {string} name
 * @param {string} entry
 * @param {string[]} [contract] The files that declare all that the page expects of the part. Releases
 *   in which these are the same can use each other's part. Without them, the whole part must match.
 */
async function writePart(name, entry, contract) {
  const plugins = [page({ "picture-worker": () => asText("www/src/picture/worker.ts") })];
  const module = await write(`dist/element-${name}.js`, { ...esm, entryPoints: [entry], plugins });
  const stamped = contract?.map((file) => readFileSync(join(root, file), "utf8")).join() ?? module;
  const stamp = `part${createHash("sha256").update(stamped).digest("hex").slice(0, 8)}`;
  const contents = `import * as part from "./${entry}"; document.currentScript.${stamp} = part;`;
  const stdin = { contents, resolveDir: root };
  const { length } = await write(`www/osadnici-${name}.js`, { ...classic, stdin, plugins });
  return { name, module, stamp, length };
}

/** @param {string} tag */
async function writeLanguage(tag) {
  const part = await writePart(tag, `${LANGUAGES}/${tag}.ts`);
  const { default: text } = await import(`data:text/javascript,${encodeURIComponent(part.module)}`);
  return { ...part, language: text.language };
}

for (const [folder, old] of Object.entries({ www: /^osadnici-.*\.js$/, dist: /^element-/ })) {
  for (const file of readdirSync(join(root, folder))) {
    if (old.test(file)) rmSync(join(root, folder, file));
  }
}

const tags = readdirSync(join(root, LANGUAGES)).flatMap(
  (file) => /^([a-z]{2,3}(?:-\w+)*)\.ts$/.exec(file)?.[1] ?? [],
);
const outside = await Promise.all(tags.filter((tag) => !INSIDE.includes(tag)).map(writeLanguage));
const picture = await writePart("picture", "www/src/picture/reader.ts", [
  "www/src/picture/reader.ts",
  "www/src/picture/job.ts",
  "js/picture/scan.ts",
  "js/picture/types.ts",
]);

/** @param {boolean} isClassic Whether it is for the site's script rather than the package. */
function mainPage(isClassic) {
  /** @param {typeof picture} part */
  const load = ({ name, stamp, length }) =>
    isClassic
      ? `(hear) => loadPart("osadnici-${name}.js?${stamp}", hear && ((n) => hear(Math.min(1, n / ${length}))))`
      : `() => import("./element-${name}.js")`;
  const loader = 'import { loadPart, partOnPage } from "./www/src/parts.ts";';
  const inside = INSIDE.map((tag) => `import ${tag} from "./${LANGUAGES}/${tag}.ts";`);
  const others = outside.map(
    (part) => `"${part.name}": { language: ${JSON.stringify(part.language)}, load: ${load(part)} }`,
  );
  return page({
    worker: () => asText("www/src/engine/worker.ts"),
    languages: () => `${loader}${inside.join("")} export default { ${[...INSIDE, ...others]} };`,
    picture: () => `${loader} export const loadPictureReader = ${load(picture)};
      export const hostHasPictureReader = () => ${!isClassic} || !!partOnPage("${picture.stamp}");`,
  });
}

await Promise.all([
  write("www/osadnici.js", {
    ...classic,
    banner: {
      js: "/*! osadnici, MIT licence. NOTICES.txt has those of the libraries in this file. */",
    },
    entryPoints: ["www/src/site/script.ts"],
    plugins: [mainPage(true)],
  }),
  write("www/service-worker.js", { ...classic, entryPoints: ["www/src/site/service-worker.ts"] }),
  write("dist/element.js", {
    ...esm,
    entryPoints: ["www/src/element/module.ts"],
    plugins: [mainPage(false), sharedEngine],
  }),
  write("dist/svg.js", {
    ...esm,
    entryPoints: ["www/src/svg/svg.ts"],
    plugins: [mainPage(false), sharedEngine],
  }),
]);
