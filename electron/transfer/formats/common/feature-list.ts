import type { Feature } from '@shared/schema/stat-block';
import { joined } from './foreign-value';
import type { StatBlockText } from './stat-block-text';

// Entries that a file lists among the features, and that are none.

/** Many files list the paragraph that introduces legendary actions as one of them. */
const isLegendaryIntro = ({ section, name, text }: Feature) =>
  /^legendary actions?(?: uses)?(?:$|:| \()/i.test(name) ||
  (section === 'legendary' &&
    (name === 'Legendary' ||
      /^[^.]{0,100}(?:can (?:take|use|make)|takes|has|gets) (?:up to )?(?:\d|one|two|three|four|five|six) legendary actions?\b/i.test(
        `${name} ${text}`,
      )));

export function legendaryCount(block: StatBlockText): number | undefined {
  const intros = (block.features ?? []).filter(isLegendaryIntro);
  const text = joined(
    [String(block.legendaryActions ?? ''), ...intros.map((f) => `${f.name} ${f.text}`)],
    ' ',
  );
  const words = ['zero', 'one', 'two', 'three', 'four', 'five', 'six'];
  const [, figure, uses, taken] =
    /^(\d+)\b|uses:? (\d+)|(?:takes?|use|make|has|gets) (?:up to )?(\w+) legendary/.exec(
      text.toLowerCase(),
    ) ?? [];
  const word = figure ?? uses ?? taken ?? '';
  const perTurn = intros[0]?.name.match(/\d+/)?.[0];
  return (words.includes(word) ? words.indexOf(word) : Number(word || perTurn)) || undefined;
}

/** A converter that splits each paragraph at its first full stop makes a title of a sentence. */
const isSentence = ({ name }: Feature) =>
  (name.replace(/\(.*/, '').match(/ (?!(?:the|and|for|from|with)\b)\p{Ll}{3}/gu) ?? []).length >= 4;

/** Without the legendary introduction, and with each stray paragraph back in its feature. */
export function realFeatures(listed: Feature[] = []): Feature[] {
  const features: Feature[] = [];
  for (const feature of listed.filter((each) => !isLegendaryIntro(each))) {
    const last = features.at(-1);
    const isStray = isSentence(feature) || (!feature.text && feature.name.split(' ').length > 4);
    if (last?.section === feature.section && isStray && !feature.limit && last.text.length < 10_000)
      features.splice(-1, 1, {
        ...last,
        text: `${last.text}\n${feature.name}. ${feature.text}`.trim(),
      });
    else features.push(feature);
  }
  return features;
}
