const wide = /[\u0100-\uffff]/g;

const escaped = (character: string) =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * The same JSON at a byte to each character. One curly quote in a campaign would otherwise double
 * the size of all of it, and the time that it takes to reach the page.
 */
export const narrowJson = (json: string): string =>
  json.search(wide) < 0
    ? json
    : Buffer.from(json.replace(wide, escaped), 'latin1').toString('latin1');
