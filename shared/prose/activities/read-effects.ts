// What follows a hit or a failed save, apart from its damage.
import { averageOf } from '../../dice';
import type { Activity, Drain, Effect, Moment } from '../../schema/activity';
import type { ConditionName } from '../../vocabulary';
import { within } from '../../within';
import { amount, diceOf, firstDamage } from './read-damage';
import {
  abilityOf,
  anyAbility,
  anyCondition,
  anySpan,
  everywhere,
  pattern,
  roundsOf,
} from './wording';

const states = '(?:cursed|diseased|swallowed|engulfed|enveloped|possessed|turned|slowed|banished)';
const anyState = `(?:${anyCondition}|${states})`;
const given = everywhere(
  pattern`(?:^|\band (?=\w+ (?:while|\(escape))|\b(?:be|being|becomes?|becoming|is|are|falls?|falling|knocked|knocking (?:it|them)|rendered) )(?:(?:(?!(?:only|already|partly|nearly) )\w+ly|also|instead|then|either|knocked) ){0,2}(${anyState}(?:(?: \([^)]*\))?(?:,| and|, and) (?:knocked )?${anyState})*)\b`,
);
/** Other words for a state. */
const synonyms: [RegExp, string][] = [
  [
    /\b(?:contracts?|infected with) (?:an? |the )?(?:[\w']+ ){0,3}(?:disease|plague|fever)/i,
    'is diseased',
  ],
  [/ if [^,]*, and (?=the target is)/i, ', and '],
  [/\b(?:falls?) asleep/i, 'is unconscious'],
  [/\b(?:can )?grapples? (?:the|its) target/i, 'is grappled'],
  [/\bgrappled by [\w ]{1,30}(?= \(escape)/i, 'grappled'],
  [/\b(?:be|is|are|becomes?) blind\b/i, 'is blinded'],
];
/** "While poisoned, …", "Until this grapple ends, …", "The swallowed target is …". */
const hanging = pattern`^(?:while (?:it is |the \w+ is )?(\w+ed)\b|until (?:this|the) (\w+) (?:ends|is)|(?:the|an?) (\w+ed) (?:target|creature)|an? (?:target|creature) (\w+ed) )|\b(?:while (\w+ed)\b|until (?:this|the) (grapple|poison) ends)`;
const aboutTarget =
  /^(?:(?:in addition|additionally|also),? )?(?:it|they|(?:the|that|an?|each) (?:target|creature|victim)s?)\b(?! (?:that|who|within|can))/i;
const failsBy = /\bfail(?:s|ure|ed)? (?:[\w ]{0,20} )?by (\d{1,2}) or more[,:]? ?(.*)/i;
const repeating =
  /\b(?:repeats?|repeating|(?:makes?|attempts?) (?:another|a new)) (?:the |this |its |that )?(?:DC \d+ )?(?:\w+ )?sav/i;
/** A save that only ends what is already on the target, and does not keep it off. */
export const onlyEnds = pattern`^(?:it|the \w+) can (?:make|attempt) an? DC ([1-9]\d?) (${anyAbility}) sav[^.]* at the end of each `;
const eachTurn = /\b(?:end of|on) (?:each of )?(?:its|their|the [\w']+) (?:next )?turns?\b/i;
const laterTurn =
  /\bat the (start|beginning|end) of (each (?:of )?)?([\w' -]{1,40}?) (?:next )?turn/i;
const untilTurn = /\buntil (?:the (start|beginning|end) of )?([\w' -]{1,40}?) (?:next )?turn/i;
const forSpan = pattern`\b(?:for|lasts?) (?:up to |the next )?${anySpan}`;
const longest = pattern`^(?:after ${anySpan}, it succeeds|(?:otherwise, )?(?:the|this|these) (?:effects?|curse|condition|poison|paralysis) lasts? (?:for )?${anySpan})`;
const check = pattern`\bDC (\d{1,2}) (${anyAbility})(?: \(\w+\))?(?: or \w+(?: \(\w+\))?)? check`;
const bleeding = pattern`\bloses? (${amount}) hit points?`;
const noHealing = /\b(?:can't|cant|cannot|unable to) regain hit points(?! (?:except|unless))/i;

/** Gates that nearly every target passes. What stands behind any other is a choice. */
export const anyTarget = /^if (?:the target|it) is a creature(?: or [\w ]+)?$/i;
export const mostTargets =
  /^if (?:the target|it|a target|the creature) (?:is(?: an?)? (?:\w+(?: size)? or smaller(?: creature)?(?: and .*(?:isn't|not|doesn't|no other).*)?|humanoid|living creature|non-\w+ creature|creature (?:other than|(?:that|and) (?:isn't|is not|doesn't)) .*)|(?:isn't|is not) .*)$/i;

/** Parts "If the target is a creature, it is grappled" into its gate and the rest. */
export function gateOf(sentence: string): [gate: string, rest: string] {
  const [, gate = '', rest = sentence] =
    /^(?:and )?(if .*?),? ((?<=, )(?:it|the|that|they|its)\b.*|it (?:is|must|makes|takes)\b.*)/i.exec(
      sentence,
    ) ??
    /^(if [^,]*), ?(.*)/i.exec(sentence) ??
    [];
  return [gate, rest];
}

const momentOf = (edge = '', whose = ''): Moment => ({
  edge: edge.toLowerCase() === 'end' ? 'end' : 'start',
  of: /^(?:its|their|his|her)\b|\b(?:target|creature|victim)/i.test(whose) ? 'target' : 'source',
});

function durationOf(text: string): Pick<Effect, 'rounds' | 'until'> {
  const turn = untilTurn.exec(text);
  const span = forSpan.exec(text);
  if (turn && !(span && span.index < turn.index))
    return { rounds: 1, until: momentOf(turn[1], turn[2]) };
  if (span) return { rounds: roundsOf(span[1], span[2]) };
  // A rolled duration counts as its average.
  const [, rolled = '', unit] =
    /\bfor (\d{1,2}d\d{1,2}(?: ?\+ ?\d)?) (round|minute|hour|day)/i.exec(text) ?? [];
  const dice = diceOf(rolled);
  return dice ? { rounds: roundsOf(String(averageOf(dice)), unit) } : {};
}

/** The states that a clause gives, each with the words that follow it. */
function statesIn(text: string): { name: string; after: string }[] {
  const clause =
    synonyms
      .reduce((now, [from, to]) => now.replace(from, to), text)
      .split(
        /\b(?:if|unless|when(?:ever)?|can't be|cannot be|isn't|no longer|or (?:is|becomes))\b/i,
      )[0] ?? '';
  return [...clause.matchAll(given)]
    .filter(({ index }) => !/\b(?:until|while|as long as) [\w' ]*$/i.test(clause.slice(0, index)))
    .flatMap((match) =>
      (match[1]?.toLowerCase().match(new RegExp(anyState, 'g')) ?? []).map((name) => ({
        name,
        after: clause.slice(match.index),
      })),
    );
}

const isCondition = (name: string): name is ConditionName => pattern`^${anyCondition}$`.test(name);

function hang(anchor: Effect, names: string[]): void {
  const others = names.filter(isCondition).filter((name) => name !== anchor.name);
  if (others.length) anchor.with = [...new Set([...(anchor.with ?? []), ...others])];
}

function ongoingOf(sentence: string): Effect['ongoing'] {
  const turn = laterTurn.exec(sentence);
  if (!turn) return undefined;
  const lost = diceOf(bleeding.exec(sentence)?.[1] ?? '');
  // In "takes 2d6 damage, and 1d6 at the start of each turn" the later damage is the nearer one.
  const nearest = sentence
    .slice(0, turn.index)
    .split(/\b(?:and|plus) (?=(?:another |takes? |it takes )?\d)/)
    .at(-1);
  const before = /(?:damage|\d),? $/.test(nearest ?? '')
    ? firstDamage(nearest?.split(/\btakes? /).at(-1) ?? '')
    : [];
  const damage = lost
    ? [{ dice: lost, type: null }]
    : before.length
      ? before
      : firstDamage(sentence.slice(turn.index));
  if (!damage.length) return undefined;
  const onFailedSave = /\b(?:or takes?|fail\w*, it takes) \d/.test(sentence.slice(turn.index));
  return { ...momentOf(turn[1], turn[3]), damage, ...(onFailedSave && { onFailedSave }) };
}

/** What a sentence adds to an effect that is already there. */
function elaborate(effect: Effect, sentence: string): void {
  const span = longest.exec(sentence)?.filter(Boolean);
  if (span) effect.rounds ??= roundsOf(span[1], span[2]);
  if (repeating.test(sentence) && eachTurn.test(sentence)) effect.repeats = true;
  const [, against, saved] = onlyEnds.exec(sentence) ?? [];
  if (saved) {
    effect.repeats = true;
    effect.save = { ability: abilityOf(saved), dc: Number(against) };
  }
  if (noHealing.test(sentence)) effect.noHealing = true;

  const [, dc, ability] = /\bescape,? DC (\d{1,2})/i.exec(sentence) ?? check.exec(sentence) ?? [];
  if (Number(dc) && (!ability || /action|escap|free/i.test(sentence)))
    effect.escape ??= {
      dc: Number(dc),
      ...(ability && effect.name !== 'grappled' && { ability: abilityOf(ability) }),
    };

  const ends = {
    damage:
      /\b(?:ends|wakes|until|awakens)\b(?![^.]*\b(?:start|end) of)[^.]* takes (?:any )?damage/i,
    healing: /\b(?:closes|ends|until)\b[^.]* (?:magical healing|restores hit points)/i,
    action:
      /\b(?:takes?|uses?) (?:an|its) action to (?:douse|extinguish|shake|wake|put out|detach the \w+\.)/i,
  };
  for (const [cause, words] of Object.entries(ends) as [keyof typeof ends, RegExp][])
    if (words.test(sentence) && !effect.endsOn?.includes(cause))
      effect.endsOn = [...(effect.endsOn ?? []), cause];
}

/** An effect that no condition names: "slowed", "attached", or else the feature's own name. */
function unnamed(text: string, feature: string): Effect {
  const moved = /\b(pushed|pulled|flung|thrown)\b/i.exec(text)?.[1];
  const lasting = durationOf(text);
  if (moved && !lasting.rounds)
    return { name: moved.toLowerCase(), rounds: 1, until: { edge: 'start', of: 'target' } };
  return { name: /speed is halved/i.test(text) ? 'slowed' : feature, ...lasting };
}

interface Reading {
  /** Names an effect that has no other name. */
  feature: string;
  /** The first sentence must come to something, as a failed save with no damage must. */
  needed?: boolean;
}

/** The effects that the sentences give. The first is about the target, and the rest may elaborate. */
export function readEffects(sentences: string[], { feature, needed }: Reading): Effect[] {
  const effects: Effect[] = [];
  const lasting = () => effects.filter(({ name, failsBy }) => name !== 'prone' && !failsBy);
  const add = (effect: Effect) => (effects.push(effect), effect);
  let repeated = false;

  for (const [index, whole] of sentences.entries()) {
    const worse = failsBy.exec(whole);
    const [gate, rest] = gateOf(whole);
    const sentence = worse?.[2] ?? rest;
    const found = statesIn(sentence.replace(/^(?:the target|it) (?=\w+ed\b)/i, ''));
    const names = found.map(({ name }) => name);
    const [main] = lasting();

    if (worse) {
      const lasts = durationOf(sentence);
      const same = main && !lasts.rounds && !names.includes('petrified') ? main : lasts;
      const [name, ...others] = names;
      if (!name) continue;
      const effect = add({
        name,
        failsBy: within(Number(worse[1]), 1, 30),
        ...(name !== 'prone' && same.rounds && { rounds: same.rounds }),
        ...(name !== 'prone' && same.until && { until: same.until }),
      });
      hang(effect, others);
      elaborate(effect, sentence);
      continue;
    }
    if (!repeated && /^(?:second|2nd) failure/i.test(whole)) break;
    if (
      main &&
      (repeated || repeating.test(whole)) &&
      /^on a fail|^(?:second|2nd) failure|fails the second save|on a failure/i.test(whole)
    ) {
      const [worsens] = statesIn(rest).filter(({ name }) => name !== main.name);
      if (worsens) {
        // The second save decides, so the first effect does not run out before it.
        delete main.until;
        delete main.rounds;
        const { rounds } = durationOf(worsens.after);
        main.repeats = true;
        main.worsens = { name: worsens.name, ...(rounds && { rounds }) };
        break;
      }
    }
    // "It repeats the save at the start of its turn. On a failure, it takes 3d6 damage."
    const turn =
      repeated && /^on a fail/i.test(whole) && laterTurn.exec(sentences[index - 1] ?? '');
    const damage = turn ? firstDamage(whole) : [];
    if (main && turn && damage.length) {
      main.repeats = true;
      main.ongoing = { ...momentOf(turn[1], turn[3]), damage, onFailedSave: true };
    }
    repeated ||= repeating.test(whole);
    if (gate && !anyTarget.test(gate) && !mostTargets.test(gate)) continue;

    const stem = hanging.exec(sentence)?.slice(1).find(Boolean)?.slice(0, 5).toLowerCase();
    const anchorOf = () => (stem ? lasting().find(({ name }) => name.startsWith(stem)) : undefined);
    if (/\battaches (?:itself )?to (?:it|the target)/i.test(sentence) && !main)
      add({ name: 'attached' });
    const direct =
      index === 0 ||
      aboutTarget.test(sentence) ||
      /^otherwise, a creature that fails/i.test(sentence);
    if (direct && !anchorOf())
      for (const { name, after } of found) {
        const holder =
          anchorOf() ??
          lasting().find((e) =>
            /^(?:grappled|swallowed|engulfed|enveloped|possessed|attached)$/.test(e.name),
          );
        if (effects.some((effect) => effect.name === name && !effect.failsBy)) continue;
        if (holder && name !== 'prone' && !durationOf(after).rounds && isCondition(name))
          hang(holder, [name]);
        else add({ name, ...(name !== 'prone' && durationOf(after)) });
      }
    else if (stem && !/\bis (?:no longer|immune)\b/.test(sentence)) {
      const anchor = anchorOf();
      if (anchor)
        hang(
          anchor,
          names.filter((name) => name !== 'prone'),
        );
    }

    const ongoing = ongoingOf(sentence);
    if (!lasting().length) {
      const name = bleeding.test(sentence) ? 'bleeding' : feature;
      if (ongoing)
        add({
          name: ongoing.damage[0]?.type === 'fire' ? 'burning' : name,
          ...durationOf(sentence),
        });
      else if (
        direct &&
        (noHealing.test(sentence) ||
          (index === 0 && !effects.length && (needed || durationOf(sentence).rounds)))
      )
        add(unnamed(sentence, feature));
    }
    const sleep = /\bwakes?\b/.test(sentence)
      ? effects.findLast(({ name }) => name === 'unconscious')
      : undefined;
    const effect = sleep ?? anchorOf() ?? lasting()[0];
    // It may be about a state that was passed over, behind a rare gate.
    if (!effect || (stem && !anchorOf() && /^(?:swall|engul|envel)/.test(stem))) continue;
    if (ongoing) {
      effect.ongoing ??= ongoing;
      // "At the end of its next turn" is once.
      if (/next turn/i.test(sentence) && !effect.rounds)
        Object.assign(effect, { rounds: 1, until: { edge: ongoing.edge, of: ongoing.of } });
    }
    // Conditions given together share one repeated save.
    if (repeating.test(sentence))
      for (const other of lasting())
        if (
          other !== effect &&
          isCondition(other.name) &&
          other.rounds === effect.rounds &&
          other.name !== 'grappled'
        ) {
          hang(effect, [other.name, ...(other.with ?? [])]);
          effects.splice(effects.indexOf(other), 1);
        }
    elaborate(
      /escape DC/i.test(sentence)
        ? (effects.find(({ name }) => name === 'grappled') ?? effect)
        : effect,
      sentence,
    );
  }
  return effects;
}

const draining = pattern`\bhit point maximum (?:is |be )?(?:also )?(?:reduced|decreases) (?:for [\w ]+ )?by (?:an amount equal to|the (?:same )?amount|(${amount}))([^.,]*)`;

export function readDrain(sentences: string[]): Drain | undefined {
  const at = sentences.findIndex((sentence) => draining.test(sentence));
  const [, rolled, tail = ''] = draining.exec(sentences[at] ?? '') ?? [];
  if (
    at < 0 ||
    /every|each|half/i.test(tail) ||
    /^(?:every|for every|each time|whenever)/i.test(sentences[at] ?? '')
  )
    return undefined;
  const dice = diceOf(rolled ?? '');
  const type = firstDamage(`1 ${/(\w+) damage/.exec(tail)?.[0]}`)[0]?.type;
  const hour = /reduced for (?:1|one) hour/.test(sentences[at] ?? '');
  const cured = /\b(?:reduction|it)\b[^.]* (?:lasts until (?![^.]*long rest)|permanent)/i.test(
    sentences.slice(at).join(' '),
  );
  return {
    ...(type && { type }),
    ...(dice && { dice }),
    until: hour ? 'hour' : cured ? 'cured' : 'longRest',
  };
}

export function readLeech(text: string): Activity['leech'] {
  const [, half, what = ''] =
    /\bregains? (?:a number of )?hit points equal to (half )?((?:of )?(?:the|that|this) [\w ]{0,30}?(?:amount|damage)|(?:the|that|this) (?:amount|damage))/i.exec(
      text,
    ) ?? [];
  if (!what) return undefined;
  const [, word] =
    /(\w+) damage/.exec(what) ??
    /amount equal to the (\w+) damage/.exec(text) ??
    /amount of (\w+) damage/.exec(text) ??
    [];
  const type = firstDamage(`1 ${word} damage`)[0]?.type;
  return { share: half ? 'half' : 'all', ...(type && { type }) };
}
