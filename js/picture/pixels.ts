// From whatever was passed as a picture to checked pixels.
import type { Problem } from "../index.ts";
import type { Pixels } from "./types.ts";

const MOST_PIXELS = 64_000_000;
/** The reader keeps no more than this, and phones refuse a canvas of a few times as much. */
const DECODED_PIXELS = 4_000_000;

/** The pixels of a file, turned as its EXIF data says, and scaled down if it is large. */
export async function decode(file: Blob): Promise<ImageData> {
  if (typeof createImageBitmap === "undefined") {
    const message = "only a browser can decode a file; pass its pixels as { width, height, data }";
    throw problem("unreadable-picture", "", message, { found: file.type });
  }
  const bitmap = await createImageBitmap(file).catch(() => {
    const message = "this browser cannot decode the file; use a JPEG, PNG or WebP picture";
    throw problem("unreadable-picture", "", message, { found: file.type });
  });
  try {
    checkSize(bitmap.width, bitmap.height);
    const scale = Math.min(1, Math.sqrt(DECODED_PIXELS / (bitmap.width * bitmap.height)));
    const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
    context.imageSmoothingQuality = "high";
    context.drawImage(bitmap, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  } finally {
    bitmap.close();
  }
}

/** Decodes a file, and checks anything else. Values from other frames and realms are welcome. */
export async function pixelsOf(picture: unknown): Promise<Pixels & { data: Uint8Array }> {
  const isFile = ["Blob", "File"].includes(kindOf(picture));
  const given = isFile ? await decode(picture as Blob) : picture;
  if (typeof given !== "object" || given === null || ArrayBuffer.isView(given)) {
    const message = `a picture is { width, height, data } or a Blob, not ${kindOf(given)}`;
    throw problem("bad-picture", "", message, { found: kindOf(given) });
  }
  const fields = given as Record<keyof Pixels, unknown>;
  const [width, height] = [side("width", fields.width), side("height", fields.height)];
  checkSize(width, height);
  const found = kindOf(fields.data);
  if (found !== "Uint8ClampedArray" && found !== "Uint8Array") {
    const message = `data must be a Uint8ClampedArray or a Uint8Array, not ${found}`;
    throw problem("bad-picture", "data", message, { found });
  }
  const { buffer, byteOffset, length } = fields.data as Uint8Array;
  const expected = width * height * 4;
  if (length !== expected) {
    const message = `${width} × ${height} pixels need ${expected} bytes of RGBA, not ${length}`;
    throw problem("bad-picture", "data", message, { found: length, expected });
  }
  return { width, height, data: new Uint8Array(buffer, byteOffset, length) };
}

function side(name: string, value: unknown): number {
  if (typeof value === "number" && Number.isInteger(value) && value > 0) return value;
  const found = typeof value === "number" ? String(value) : kindOf(value);
  const message = `${name} must be a whole number of pixels from 1 up, not ${found}`;
  throw problem("bad-picture", name, message, { found });
}

function checkSize(width: number, height: number): void {
  if (width * height <= MOST_PIXELS) return;
  const message = `${width} × ${height} is over ${MOST_PIXELS / 1e6} megapixels; scale it down`;
  throw problem("too-large", "", message, { max: MOST_PIXELS });
}

function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

type Code = "bad-picture" | "bad-pins" | "no-board-in-picture" | "too-large" | "unreadable-picture";

/** An error with the same fields as the core's. */
export function problem(
  code: Code,
  path: string,
  message: string,
  details: Problem["details"] = {},
): Error & Problem {
  return Object.assign(new Error(message), { code, path, details });
}
