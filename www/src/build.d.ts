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

/** Every file in text/languages, under its name. */
declare module "built:languages" {
  const languages: Record<string, import("./text/languages/en.ts").Text>;
  export default languages;
}
