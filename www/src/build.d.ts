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

/** picture/reader.ts, which loads on demand. */
declare module "built:picture" {
  /** `progress` hears the share that has come, where that is known. A failure can be tried again. */
  export function loadPictureReader(
    progress?: (share: number) => void,
  ): Promise<typeof import("./picture/reader.ts")>;
  /** Whether a page that is not ours can have it: through a bundler, or by its own script tag. */
  export function hostHasPictureReader(): boolean;
}

/** Every language in text/languages, by its tag: its text, or its name and a way to fetch that. */
declare module "built:languages" {
  type Text = import("./text/languages/en.ts").Text;
  const languages: Record<string, Text | { language: string; load(): Promise<{ default: Text }> }>;
  export default languages;
}
