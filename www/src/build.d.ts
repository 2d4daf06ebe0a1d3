// Modules that scripts/build-site.mjs supplies.

declare module "*.css" {
  const source: string;
  export default source;
}

/** engine/worker.ts, bundled into one classic script. */
declare module "built:worker" {
  const source: string;
  export default source;
}

/** picture/worker.ts, likewise. */
declare module "built:picture-worker" {
  const source: string;
  export default source;
}

/** The length of www/osadnici-picture.js. */
declare module "built:picture-size" {
  const bytes: number;
  export default bytes;
}

/** Every language in text/languages, by its tag: its text, or its name and a way to fetch that. */
declare module "built:languages" {
  type Text = import("./text/languages/en.ts").Text;
  const languages: Record<string, Text | { language: string; load(): Promise<Text | undefined> }>;
  export default languages;
}
