import type { Feature, UsageLimit } from '../schema/stat-block';
import type { FeatureSection } from '../vocabulary';
import { tidy } from './plain';

/** From "Recharge 5-6", "3/Day" or "Recharges after a Short or Long Rest". */
export function readLimit(text: string): UsageLimit | undefined {
  const words = tidy(text).toLowerCase();
  // The dash of "5–6" reaches us as nearly anything, or not at all.
  const from = /^recharges?(?: on(?: a)?|:)? ?([2-6])(?:\D{0,8}[3-6]){0,4}\+?$/.exec(words)?.[1];
  if (from) return { per: 'recharge', from: Number(from) };
  const [, uses = '1', period] =
    /^([1-9]\d?) ?(?:\/|per |times per )? ?(day|(?:short|long|short or long)? ?rest|sr|lr)$/.exec(
      words.replace(/^once (?:per|a) /, '1/').replace(/^twice (?:per|a) /, '2/'),
    ) ??
    /^()recharges? (?:after|on) (?:an? )?((?:short|long|short or (?:a )?long) rest)$/.exec(words) ??
    [];
  if (!period) return undefined;
  return { per: /^(day|long|lr)/.test(period) ? 'day' : 'rest', uses: Number(uses || 1) };
}

export function limitText(limit: UsageLimit): string {
  if (limit.per === 'recharge') return `Recharge ${limit.from}${limit.from < 6 ? '–6' : ''}`;
  if (limit.per === 'day') return `${limit.uses}/Day`;
  return limit.uses === 1 ? 'Recharges after a Short or Long Rest' : `${limit.uses}/Rest`;
}

/** Moves a limit and a legendary cost out of the title. Other remarks in brackets stay. */
export function readFeature(section: FeatureSection, title: string, text: string): Feature {
  let limit: UsageLimit | undefined;
  let cost = 1;
  // Some files cut a title at a comma, before its bracket closes.
  const closed = /\([^()]*$/.test(title) ? `${title.trim()})` : title;
  // Others cut it before the bracket, which then opens the text.
  const [opening = '', remark = ''] = /^\s*\(([^()]{1,60})\)[.:]?/.exec(text) ?? [];
  if (readLimit(remark))
    return readFeature(
      section,
      `${closed.replace(/\.$/, '')} (${remark})`,
      text.slice(opening.length),
    );
  const bracketed = closed.replace(
    /\[(recharge[^[\]]*)\]|(?<=[^\s(,;] )(recharge \d\D{0,3}\d?)\.?$/i,
    '($1$2)',
  );
  const bare = bracketed.replace(/\(([^()]*)\)/g, (whole, inside: string) => {
    const parts = inside.split(/[,;](?! ?(?:or )?\d ?(?:,|or|$))/);
    const kept = parts.filter((part) => {
      const actions = /^(?:costs? )?([1-9]) (?:legendary )?actions?$/i.exec(tidy(part))?.[1];
      if (actions && section === 'legendary') {
        cost = Number(actions);
        return false;
      }
      const found = limit ? undefined : readLimit(part);
      limit ??= found;
      return !found;
    });
    if (kept.length === parts.length) return whole;
    return kept.length ? `(${kept.join(',').trim()})` : '';
  });
  const name = bare
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ ?[.,:]$/, '');
  return {
    section,
    name: name || title.trim(),
    text: text.trim(),
    ...(limit && { limit }),
    ...(cost > 1 && { cost }),
  };
}

/** The title as a stat block prints it: "Wing Attack (Costs 2 Actions)". */
export function featureTitle({ name, limit, cost }: Feature): string {
  const remarks = [limit && limitText(limit), cost && cost > 1 && `Costs ${cost} Actions`];
  return remarks.some(Boolean) ? `${name} (${remarks.filter(Boolean).join('; ')})` : name;
}
