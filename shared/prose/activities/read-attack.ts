import type { Activity } from '../../schema/activity';
import { conditionNames } from '../../vocabulary';
import type { ConditionName } from '../../vocabulary';
import { damageAt, readDamage } from './read-damage';
import { anyTarget, gateOf, mostTargets, readDrain, readEffects, readLeech } from './read-effects';
import { readSave } from './read-save';
import { labelOf, sentencesOf } from './wording';

const attackOpening =
  /\b(melee or ranged|melee|ranged) (?:(weapon|spell|magical) )?attack(?: roll)?(?: \([^)]{0,40}\))?[:.,]? ?([+-] ?\d{1,2}|\d{1,2}(?= to hit))\b/i;
const bareAttack = /(?<![\w)])([+-] ?\d{1,2}) to hit\b(?! with)/i;

/** More than any real attack has. Each is read against those after it. */
const mostSentences = 30;

type Riders = Pick<Activity, 'effects' | 'drain' | 'leech'>;

/** What the sentences add to a hit, with no save. */
export function ridersOf(sentences: string[], feature: string): Riders {
  const effects = readEffects(sentences, { feature });
  const drain = readDrain(sentences.filter((sentence) => !isRare(gateOf(sentence)[0])));
  return { ...(effects.length > 0 && { effects }), ...(drain && { drain }) };
}

const isRare = (gate: string) => !!gate && !anyTarget.test(gate) && !mostTargets.test(gate);
const extraDamage =
  /^(?:it|they|the [\w ]+?) (?:also )?(?:takes?|deals?) (?:an (?:extra|additional) )?(?=\d)(.*)/i;
/** More damage with nothing to limit it, in a clause or sentence of its own. */
const alsoTakes =
  /(?:^|(?<=damage),? and )(?:it|the target) (?:also )?takes (?:an (?:extra|additional) )?(?=\d+ \([^)]+\) \w+ damage\.$)/i;

/** The ways of a hit: its damage, and what comes with it always, usually or only sometimes. */
function readHit(text: string, feature: string): Activity[] {
  // A gate in the middle of a sentence starts one of its own.
  const sentences = sentencesOf(text.replace(/,? and,? if (?=the|it)/g, '. If ')).slice(
    0,
    mostSentences,
  );
  const rider = readSave(sentences, feature);
  const own = rider?.before ?? sentences;
  const also = own[1]?.replace(alsoTakes, ' plus ');
  const opening = (own[0] ?? '')
    .replace(/^(?:the target|the creature|it) takes /i, '')
    .replace(alsoTakes, ' plus ')
    .replace(/(?<=damage)\.$/, (stop) => (also?.startsWith(' plus ') ? also : stop));
  const lead = own.findLast(
    (sentence, at) => at === own.length - 1 || /following effect/.test(sentence),
  );
  const gate = rider ? gateOf(lead ?? '')[0] : '';
  const choices = readDamage(opening);

  let { save } = rider ?? {};
  if (save && rider?.taken.length && own.slice(1).every((sentence) => damageAt(sentence) < 0)) {
    // Of "piercing plus poison, or half with a save", the save is against the last part.
    const last = rider.taken.slice(-1);
    save = { ...save, damage: last };
    for (const choice of choices)
      choice.damage = choice.damage.filter(
        (part) => JSON.stringify(part) !== JSON.stringify(last[0]),
      );
  }

  const spares = /\bother than an? (\w+)(?: or (?:an? )?(\w+))?$/i.exec(gate)?.slice(1);
  if (save && spares) save = { ...save, spares: spares.filter(Boolean) };

  const instead = own.findIndex((sentence) => /^instead of dealing damage/i.test(sentence));
  const rare = own.findIndex((sentence, at) => at === instead || isRare(gateOf(sentence)[0]));
  // What follows a rare gate is about it, unless the hit has already given something.
  const early = ridersOf(own.slice(0, rare < 0 ? undefined : rare), feature);
  const { effects: told = [], ...drained } =
    rare >= 0 && early.effects && instead < 0 ? ridersOf(own, feature) : early;
  const certain = told.filter(
    ({ name }) => !rider?.spared || !save?.effects?.some((effect) => effect.name === name),
  );
  const riders = { ...(certain.length > 0 && { effects: certain }), ...drained };
  const leech = readLeech(text);
  const always = { ...riders, ...(save && !isRare(gate) && { save }), ...(leech && { leech }) };
  const ways = choices.map(({ when, damage }): Activity => ({ label: when, damage, ...always }));
  const [usual] = ways;
  if (!usual) return ways;

  for (const [at, sentence] of own.entries()) {
    const [when, rest] = gateOf(sentence);
    if (at === instead)
      ways.push({ label: 'instead of damage', damage: [], ...ridersOf([rest], feature) });
    if (!at || !when || /\b0 hit points|reduces|\bdies\b|\btakes \d+ damage/i.test(when)) continue;
    const extra = readDamage(extraDamage.exec(rest)?.[1] ?? '')[0]?.damage ?? [];
    const more = isRare(when) ? readEffects([rest, ...own.slice(at + 1)], { feature }) : [];
    if (!extra.length && !more.length) continue;
    const effects = [
      ...(usual.effects ?? []).filter(({ name }) => more.every((effect) => effect.name !== name)),
      ...more,
    ];
    ways.push({
      ...usual,
      label: when,
      damage: [...usual.damage, ...extra],
      ...(effects.length > 0 && { effects }),
    });
  }

  const { save: _, ...unsaved } = usual;
  const { effects: [effect] = [], ...untouched } = usual;
  // A charge's extra damage and its save are one way.
  const gated = ways.find(({ label }) => label === gate);
  if (save && isRare(gate) && gated)
    Object.assign(gated, { save }, rider?.taken.length && { damage: usual.damage });
  else if (save && isRare(gate)) ways.push({ ...usual, label: gate, save });
  else if (mostTargets.test(gate)) ways.push({ ...unsaved, label: 'without the save' });
  const limited = own.some(
    (sentence, at) =>
      (mostTargets.test(gateOf(sentence)[0]) && !(rider && at === own.length - 1)) ||
      /\) if /.test(sentence),
  );
  if (effect && limited) ways.push({ ...untouched, label: `not ${effect.name}` });
  return [
    ...ways,
    ...(rider?.taken.length ? [] : (rider?.others ?? [])).map(({ when, save }) => ({
      ...usual,
      label: when,
      save,
    })),
  ];
}

export function readAttack(text: string, feature: string): Activity[] | null {
  const full = attackOpening.exec(text);
  const opening = full ?? bareAttack.exec(text);
  if (!opening) return null;
  const kind = full?.[1]?.toLowerCase() ?? (/\brange/i.test(text) ? 'ranged' : 'melee');
  const attack: NonNullable<Activity['attack']> = {
    bonus: Number(opening.at(-1)?.replace(' ', '')),
    reach: kind === 'melee' || kind === 'ranged' ? kind : 'either',
    spell: full ? full[2]?.toLowerCase() === 'spell' : /\bspell attack/i.test(text),
    ...(/\bon a miss\b[^.]*\bhalf\b|\bMiss: half/i.test(text) && { halfOnMiss: true }),
  };

  const rest = text.slice(opening.index + opening[0].length);
  const hit = /\bHit[:.] ?|\bHit (?=\d)|\bOn a hit, /.exec(rest) ?? /\bhit: ?(?=\d)/i.exec(rest);
  const aimed =
    /^[^.]*?\b(?:ft|targets?|creatures?)\.? (?=[A-Z])/.exec(rest)?.[0].length ?? Infinity;
  const dealt = damageAt(rest);
  const start = hit ? hit.index + hit[0].length : Math.min(dealt < 0 ? Infinity : dealt, aimed);
  const aim = rest.slice(0, start);
  const ways = readHit(start === Infinity ? rest : rest.slice(start), feature);
  const twoReaches = ways.some(({ label }) => labelOf(label) === 'ranged');

  return ways.map(({ label: when, ...way }) => {
    const label = labelOf(when);
    const bonus = [...aim.matchAll(/\(([+-]\d{1,2}) (?:to hit )?([^)]{1,80})\)/g)].find(
      (m) => m[2] === when,
    );
    const melee = attack.reach === 'either' && (twoReaches || label === 'two-handed');
    return {
      label,
      attack: {
        ...attack,
        ...(bonus && { bonus: Number(bonus[1]) }),
        ...(melee && { reach: label === 'ranged' ? 'ranged' : 'melee' }),
      },
      ...way,
    };
  });
}

/** The conditions of which an attack's target must have one: "one creature that is grappled". */
export function conditionsAsked(text: string): ConditionName[] {
  const [, aim = ''] = /\bft\., (one [^.]*)\. Hit:/.exec(text) ?? [];
  return /\b(?:not|isn.t)\b/.test(aim) ? [] : conditionNames.filter((name) => aim.includes(name));
}
