import { Refusal } from '@shared/refusal';

/** Pixels. Sharp on a 4K television, and on the pamphlet at over 300 to the inch. */
const side = 320;
const mostBytes = 50 * 2 ** 20;

/** A small square copy, with none of the file's name, place or other notes in it. */
export async function scalePicture(file: File): Promise<string> {
  if (file.size > mostBytes) throw new Refusal(`“${file.name}” is over 50 MB. Use a smaller copy.`);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Refusal(`“${file.name}” is not a PNG, JPEG, WebP, GIF or AVIF picture that opens.`);
  });
  const square = Math.min(bitmap.width, bitmap.height);
  const size = Math.min(side, square);
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  // In a tall picture the face is near the top.
  const [left, top] = [(bitmap.width - square) / 2, (bitmap.height - square) / 8];
  context.drawImage(bitmap, left, top, square, square, 0, 0, size, size);
  bitmap.close();
  return canvas.toDataURL('image/webp', 0.8);
}
