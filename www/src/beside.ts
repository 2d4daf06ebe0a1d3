// Fetching a part of the page from a file beside the classic script. The file is a script too, since
// modules fail on file:// and in a sandboxed iframe. It leaves its part on its own element, under a
// stamp, so that a file of another release is never mistaken for it.

/** Known only while the script first runs. */
const home = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** The addresses asked for so far. */
export const askedBeside = new Set<string>();

/** The part, if the host has loaded its file with a tag of its own. */
export function partOnPage(stamp: string): unknown {
  return [...document.scripts].map((script) => Reflect.get(script, stamp)).find(Boolean);
}

/** Rejects if the file cannot be had. `progress` hears the bytes so far, where they can be counted. */
export async function loadBeside(file: string, stamp: string, progress?: (bytes: number) => void) {
  const part = partOnPage(stamp);
  if (part) return part;
  const address = new URL(`${file}?${stamp}`, home?.src);
  askedBeside.add(address.href);
  const counted = progress && address.protocol !== "file:" && address.origin === origin;
  const script = document.createElement("script");
  script.src = counted ? await download(address, progress) : address.href;
  script.nonce = home?.nonce ?? "";
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  if (counted) URL.revokeObjectURL(script.src);
  if (!(stamp in script)) throw new Error(`${file} is missing, or is from another release`);
  return Reflect.get(script, stamp);
}

async function download(address: URL, progress: (bytes: number) => void): Promise<string> {
  const { body, ok } = await fetch(address);
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      bytes += chunk.length;
      progress(bytes);
      next.enqueue(chunk);
    },
  });
  const source = await new Response(ok ? body?.pipeThrough(counter) : "").blob();
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}
