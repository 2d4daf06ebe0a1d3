// A drawing as a PNG file.

const SCALE = 1.5;
/** What our style sheets set on the parts of a drawing. An image cannot see the sheets. */
const PAINT = `fill stroke stroke-width stroke-linejoin stroke-linecap stroke-dasharray opacity
  paint-order font-family font-size font-weight text-anchor letter-spacing`.split(/\s+/);

export async function toPng(drawing: SVGSVGElement, background: string): Promise<Blob> {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const twins = copy.querySelectorAll("*");
  drawing.querySelectorAll("*").forEach((part, index) => {
    const style = getComputedStyle(part);
    for (const name of PAINT) twins[index]?.setAttribute(name, style.getPropertyValue(name));
  });
  const canvas = document.createElement("canvas");
  for (const side of ["width", "height"] as const) {
    canvas[side] = drawing.viewBox.baseVal[side] * SCALE;
    copy.setAttribute(side, String(canvas[side]));
  }

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  const context = canvas.getContext("2d");
  if (context) context.fillStyle = background;
  context?.fillRect(0, 0, canvas.width, canvas.height);
  context?.drawImage(image, 0, 0);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the picture is empty")))),
  );
}
