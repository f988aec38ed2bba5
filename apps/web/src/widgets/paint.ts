import type { Picture } from "../library/api";

/** Makes a canvas show a picture, pixel for pixel. */
export function paint(canvas: HTMLCanvasElement, { width, height, pixels }: Picture): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(new Uint8ClampedArray(pixels), width, height);
  canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
}
