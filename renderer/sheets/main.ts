import { ask } from '../bridge';
import { typeset } from './typeset';

async function layOut(): Promise<void> {
  const data = await ask('sheets.data');
  if (!data.ok) throw new Error(data.message);
  const { title, width, height } = await typeset(data.value, document.body);
  document.title = title;
  const paper = new CSSStyleSheet();
  paper.replaceSync(`@page { size: ${width}mm ${height}mm; margin: 0 } body { margin: 0 }`);
  document.adoptedStyleSheets = [paper];
}

void layOut().then(
  () => ask('sheets.done', { fault: null }),
  (error) => ask('sheets.done', { fault: String(error) }),
);
