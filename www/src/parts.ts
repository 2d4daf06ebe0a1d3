// Loads a part of the page on demand: a language or the picture reader, from a file in the folder of
// the main script. The file is a classic script too, since modules fail on file:// and in a sandboxed
// iframe. It leaves its exports on its own <script> element, under a stamp that the main script
// knows, so that a file which does not fit this release is never used.

/** Known only while the main script first runs. */
const mainScript = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** The addresses of the parts that have been asked for so far. */
export const requestedParts = new Set<string>();

/** A part's exports, if the host has loaded its file with a tag of its own. */
export function partOnPage(stamp: string): unknown {
  return [...document.scripts].map((script) => Reflect.get(script, stamp)).find(Boolean);
}

/**
 * Gives the exports of the part at `path`, which is its file, a question mark and its stamp. Rejects
 * if the file cannot be had, and with the code `new-release` if it has another stamp.
 * `onProgress` gets the bytes so far, where they can be counted.
 */
export async function loadPart(path: string, onProgress?: (bytes: number) => void) {
  const [file, stamp = ""] = path.split("?");
  const part = partOnPage(stamp);
  if (part) return part;
  const address = new URL(path, mainScript?.src);
  requestedParts.add(address.href);
  const isCounted = onProgress && address.protocol !== "file:" && address.origin === origin;
  const script = document.createElement("script");
  script.src = isCounted ? await download(address, onProgress) : address.href;
  script.nonce = mainScript?.nonce ?? "";
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  if (isCounted) URL.revokeObjectURL(script.src);
  if (stamp in script) return Reflect.get(script, stamp);
  if (!Object.keys(script).some((key) => key.startsWith("part")))
    throw new Error(`${file} is missing`);
  throw Object.assign(new Error(`${file} is from another release`), { code: "new-release" });
}

/** Gives the address of a blob with the file's text, which is empty if the host has no such file. */
async function download(address: URL, onProgress: (bytes: number) => void): Promise<string> {
  const { body, ok } = await fetch(address);
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      bytes += chunk.length;
      onProgress(bytes);
      next.enqueue(chunk);
    },
  });
  const source = await new Response(ok ? body?.pipeThrough(counter) : "").blob();
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}
