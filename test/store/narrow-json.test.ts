import { expect, test } from 'vitest';
import { narrowJson } from '../../electron/store/narrow-json';

test.each(['Ash’s ax', 'Zoë', 'Гоблин', '🐉', '\ud83d', '\\’', '\\u2019', 'ÿĀ\uffff'])(
  '%j reads the same at a byte to each character',
  (text) => {
    const json = narrowJson(JSON.stringify({ [text]: text }));
    expect(Buffer.from(json, 'latin1').toString('latin1')).toBe(json);
    expect(JSON.parse(json)).toEqual({ [text]: text });
  },
);
