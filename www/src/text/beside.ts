// Fetching a file that lies beside the classic script. It comes as a script too, since `fetch` and
// modules fail on file:// and in a sandboxed iframe.

/** Known only while the script first runs. */
const home = globalThis.document?.currentScript as HTMLScriptElement | null | undefined;

/** The addresses asked for so far. */
export const askedBeside = new Set<string>();

/** What the file leaves on its element under `stamp`. A file of another release leaves nothing. */
export function loadBeside(file: string, stamp: string): Promise<unknown> {
  const script = document.createElement("script");
  return new Promise((resolve) => {
    script.src = new URL(`${file}?${stamp}`, home?.src).href;
    script.nonce = home?.nonce;
    script.onload = script.onerror = () => resolve(Reflect.get(script, stamp));
    askedBeside.add(script.src);
    document.head.append(script);
  }).finally(() => script.remove());
}
