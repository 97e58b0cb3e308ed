import type { Activity } from '../../schema/activity';
import type { Feature, StatBlock } from '../../schema/stat-block';
import { isSpellList, spellsCastIn } from '../spell-lists';
import { bareName } from './feature-names';
import { leavesFigures } from './left-over';
import { ridersOf } from './read-attack';
import { readSequence } from './read-sequence';
import { readActivities } from './read-text';
import { labelOf, plainWording, sentencesOf } from './wording';
import { rememberedByText } from '../../remembered';

type Features = Pick<StatBlock, 'features'>;

const reading = rememberedByText<Activity[]>(4_000_000);

const isMultiattack = ({ name }: Feature) => /^multi-? ?attack/i.test(name);

function ownActivities(feature: Feature): Activity[] {
  const { name, text, activities } = feature;
  if (activities) return activities;
  if (isMultiattack(feature) || isSpellList(feature)) return [];
  return reading(`${name}\n${text}`, () => readActivities(text, bareName(name)));
}

function borrowedActivities({ features: all }: Features, feature: Feature): Activity[] {
  const multiattack = isMultiattack(feature);
  const casts = multiattack ? [] : spellsCastIn(feature.text);
  if (casts.length)
    return casts.map((cast) => ({
      label: casts.length > 1 ? (cast.spell ?? '') : '',
      damage: [],
      casts: cast,
    }));

  const usable = ({ section, name }: Feature) =>
    section !== 'legendary' &&
    section !== 'lair' &&
    (name !== feature.name || section !== feature.section);
  const features = all
    .filter((other) => usable(other) && !isMultiattack(other))
    .sort((a, b) => Number(b.section === 'action') - Number(a.section === 'action'));
  const attackOf = (other: Feature) => ownActivities(other)[0]?.attack;
  const ways = readSequence(feature.text, { features, attackOf, multiattack });
  const sentences = sentencesOf(plainWording(feature.text));
  if (multiattack) {
    // "If both attacks hit, the target must save" is a choice of its own, for after the attacks.
    const at = sentences.findIndex((sentence) => /^if [^,]* hits?\b.* sav/i.test(sentence));
    const after = at < 1 || !ways.length ? [] : readActivities(sentences.slice(at).join(' '));
    return [
      ...ways,
      ...after.map((way) => ({ ...way, label: labelOf(sentences[at]?.split(',')[0] ?? '') })),
    ];
  }

  // One use of a feature with no limit is that feature's own activities, with all their choices.
  const onHit = sentences.findIndex((sentence) =>
    /^(?:if (?:the|that|this) attack hits|on a hit),/i.test(sentence),
  );
  const riders =
    onHit < 0
      ? {}
      : ridersOf(
          sentences.slice(onHit).with(0, sentences[onHit]?.replace(/^.*?, /, '') ?? ''),
          bareName(feature.name),
        );
  const flat = ways.flatMap((way): Activity[] => {
    const [part, ...others] = way.sequence ?? [];
    if (!part || others.length || part.count > 1) return [way];
    return [part.name, ...(part.or ?? [])].flatMap((name) => {
      const named = features.find((other) => other.name === name);
      const own =
        named && !named.limit
          ? activitiesOf({ features: features.filter((f) => f !== named) }, named)
          : [];
      const label = ways.length === 1 && !part.or ? '' : bareName(name);
      if (isSpellList({ name })) return [{ label, damage: [], casts: {} }];
      if (!own.length) return [{ label, damage: [], sequence: [{ name, count: 1 }] }];
      return own.slice(0, onHit < 0 ? undefined : 1).map((activity) => ({
        ...activity,
        ...riders,
        label: [label, activity.label].filter(Boolean).join(', '),
      }));
    });
  });
  return flat.slice(0, 24);
}

/** The ways to use a feature, the usual one first: the DM's own, or else as its text reads. */
export function activitiesOf(stats: Features, feature: Feature): Activity[] {
  const own = ownActivities(feature);
  if (feature.activities || isSpellList(feature)) return own;
  const { section, name, text } = feature;
  const swallows = /^[^.]* makes (?:an?|one) [\w ]+ attack against[^.]*\. If/.test(
    text.slice(0, 300),
  );
  const refers =
    isMultiattack(feature) ||
    swallows ||
    (!own.length && section !== 'trait' && /\b(?:makes?|uses?|attacks?|casts?)\b/.test(text));
  if (!refers) return own;
  const others = stats.features.map(
    (f) =>
      `${f.section}${f.name}${!f.limit}${f.activities ? JSON.stringify(f.activities) : f.text}`,
  );
  const borrowed = reading([section, name, text, ...others].join('\n'), () =>
    borrowedActivities(stats, feature),
  );
  return borrowed.length ? borrowed : own;
}

/** Whether a remembered reading leaves figures of its text unread. */
const incomplete = new WeakMap<Activity[], boolean>();

/** Its text holds an attack, dice, a DC or a Multiattack that was not understood. */
export function isUnread(stats: Features, feature: Feature): boolean {
  if (feature.activities || isSpellList(feature)) return false;
  const activities = activitiesOf(stats, feature);
  if (!activities.length && isMultiattack(feature)) return true;
  const unread = incomplete.get(activities) ?? leavesFigures(feature.text, activities);
  incomplete.set(activities, unread);
  return unread;
}

/** A feature with what was read from it, as `woundkeeper read` prints it. */
export const withActivities = (stats: Features, feature: Feature): Feature & { unread?: true } => ({
  ...feature,
  activities: activitiesOf(stats, feature),
  ...(isUnread(stats, feature) && { unread: true }),
});
