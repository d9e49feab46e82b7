// A photo as a face: a square with round corners.

/** As a part of the side. */
const CORNER = 0.09;

export function drawPhoto(
  image: HTMLImageElement,
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  size: number,
): void {
  const [right, bottom, radius] = [x + size, y + size, size * CORNER];
  context.save();
  context.beginPath();
  context.moveTo(x + radius, y);
  context.arcTo(right, y, right, bottom, radius);
  context.arcTo(right, bottom, x, bottom, radius);
  context.arcTo(x, bottom, x, y, radius);
  context.arcTo(x, y, right, y, radius);
  context.clip();
  context.imageSmoothingQuality = "high";
  context.drawImage(image, x, y, size, size);
  context.restore();
}

/** For the pages that show a face. The atlas does not use it, since Safari may draw such a document before its image. */
export function photoSvg(face: string): string {
  const clip = `<clipPath id="c"><rect width="100" height="100" rx="${100 * CORNER}"/></clipPath>`;
  const image = `<image href="${face}" width="100" height="100" clip-path="url(#c)"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${clip}${image}</svg>`;
}
