import { fileTypeFromBuffer } from 'file-type';
import { Refusal } from '@shared/refusal';

const paste = 'Open it, copy a stat block and paste that here.';

/** By extension or media type: what the file is, and what to do instead. */
const advice: [RegExp, string][] = [
  [/^pdf /, `This is a PDF. ${paste}`],
  [
    / image\//,
    'This is a picture, and text in a picture cannot be read. Type or paste it instead.',
  ],
  [
    /^sqlite /,
    'This is a database. If it is a Woundkeeper backup, restore it under Campaign → Backups.',
  ],
  [/^(?:xls[xm]|ods|numbers) /, 'This is a spreadsheet. Save it as CSV, or paste its rows here.'],
  [/^(?:docx|odt|rtf|pages) /, `This is a word processor’s document. ${paste}`],
  [/^cfb /, 'This is an old Office file. Save a spreadsheet as CSV, or paste the text here.'],
  [
    /^gz /,
    'This file is compressed. If it is a Woundkeeper backup, restore it under Campaign → Backups. Otherwise unpack it first.',
  ],
  [/^(?:zip|rar|7z|tar|xz|bz2|zst)\b/, 'This is an archive. Unpack it, and import a file from it.'],
];

/** Says what a file is that holds no plain text. */
export async function wrongFile(bytes: Uint8Array): Promise<Refusal> {
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  const [, message = 'The file is damaged, or is not a text file.'] =
    advice.find(([kind]) => kind.test(`${type?.ext} ${type?.mime}`)) ?? [];
  return new Refusal(message);
}
