import { readFileSync } from 'node:fs';
import { getDocumentProxy } from 'unpdf';

/** What a PDF holds. Lengths are in points. */
async function contentsOf(path) {
  const bytes = readFileSync(path);
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view;
    const { items } = await page.getTextContent();
    const runs = items
      .filter(({ str }) => str.trim())
      .map(({ str, transform, width }) => ({
        str,
        size: transform[0],
        x: transform[4],
        y: transform[5],
        width,
      }));
    const text = items
      .map(({ str, hasEOL }) => str + (hasEOL ? ' ' : ''))
      .join('')
      .replace(/\s+/g, ' ');
    pages.push({ width, height, runs, text });
  }
  const source = bytes.toString('latin1');
  return {
    pages,
    text: pages.map(({ text }) => text).join(' '),
    title: (await pdf.getMetadata()).info.Title,
    fonts: [...source.matchAll(/\/FontName \/(\S+)/g)].map(([, name]) => name),
    embeddedFonts: source.match(/\/FontFile\d? /g)?.length ?? 0,
  };
}

console.log(JSON.stringify(await contentsOf(process.argv[2])));
