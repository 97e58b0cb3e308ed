import { readAbility } from '@shared/prose/plain';
import { abilityNames, damageTypes } from '@shared/vocabulary';
import { capital } from '@shared/words';
import type { FoundryActor } from './actor';
import { attackOf, damageOf, isAttack, saveDc, toHit } from './rolls';
import type { Use } from './rolls';
import { joined } from '../common/foreign-value';
import { fromHtml } from '../common/markup';
import { averaged, diceText, plus } from '../common/rules-text';

/** The words of a `[[/command …]]`, with its `key=value` settings apart. */
function argumentsOf(body: string) {
  const words = body.match(/(?:[^\s"]|"[^"]*")+/g) ?? [];
  const settings = new Map(
    words
      .filter((word) => word.includes('='))
      .map((word) => word.replaceAll('"', '').split('=', 2) as [string, string]),
  );
  const bare = words.filter((word) => !word.includes('='));
  return {
    settings,
    bare,
    has: (flag: string) =>
      bare.includes(flag) ||
      [...settings].some(([key, value]) => value === flag || (key === flag && value === 'true')),
  };
}

function lookUp(actor: FoundryActor, path: string, use: Use | undefined): string {
  if (path === 'name') return actor.name.replace(/\s+/g, ' ');
  if (path === 'save.dc.value') return String((use && saveDc(use)) ?? '');
  const target = use?.activity.at('target');
  if (path.startsWith('target.affects.labels'))
    return target?.has('template.type')
      ? 'each creature'
      : `${target?.text('affects.count').replace(/^1$/, '') || 'one'} creature`;
  if (path.startsWith('target.template.label'))
    return `${target?.text('template.size')}-foot ${target?.text('template.type')}`;
  const found =
    use?.activity.text(path) || use?.item.text(path.replace(/^item\./, '')) || actor.lookUp(path);
  return String(found ?? actor.system.text(path)).replace('creatureOrObject', 'creature or object');
}

function commandText(actor: FoundryActor, uses: Use[], command: string, body: string): string {
  const { settings, bare, has } = argumentsOf(body);
  const id = settings.get('activity');
  const pick = (fits: (use: Use) => boolean) =>
    uses.find((use) => id && use.activity.text('_id') === id) ?? uses.find(fits);
  const formula =
    settings.get('formula') ?? bare.filter((word) => /[\d@+*/()-]/.test(word)).join(' ');

  if (command === 'lookup') {
    const text = lookUp(
      actor,
      (settings.get('path') ?? bare[0] ?? '').replace('@', ''),
      pick(() => true),
    );
    return has('lowercase') ? text.toLowerCase() : has('capitalize') ? capital(text) : text;
  }
  if (command === '/attack') {
    const use = pick(isAttack);
    if (formula || !use) return plus(actor.roll(formula).bonus);
    return has('extended') ? attackOf(use).replace(/\.$/, '') : plus(toHit(use));
  }
  if (/^\/(?:damage|heal)/.test(command)) {
    const use = pick((candidate) => damageOf(candidate).length > 0);
    const { dice, bonus } = actor.roll(formula);
    const type =
      settings.get('type') ??
      damageTypes.find((known) => bare.some((word) => word.toLowerCase() === known)) ??
      '';
    const parts = formula || !use ? [{ dice: diceText(dice, bonus), type }] : damageOf(use);
    const text = parts
      .map((part) => joined([averaged(part.dice), command === '/damage' && part.type], ' '))
      .join(' damage plus ');
    return has('extended') ? `Hit: ${text} damage` : text;
  }
  if (/^\/(?:save|check|skill|concentration)/.test(command)) {
    const use = pick(({ activity }) => activity.has('save.ability'));
    const named = [
      settings.get('ability') ?? '',
      ...bare,
      use?.activity.texts('save.ability')[0] ?? '',
    ]
      .map(readAbility)
      .find(Boolean);
    const given = settings.get('dc') ?? formula;
    const dc = given ? actor.calculate(given) : use && saveDc(use);
    const roll = command === '/save' ? 'saving throw' : 'check';
    return joined(
      [
        dc && `DC ${dc}`,
        named ? abilityNames[named] : capital(settings.get('skill') ?? bare[0] ?? ''),
        has('long') && roll,
      ],
      ' ',
    );
  }
  if (command === '/item')
    return body.trim().startsWith('.')
      ? (actor
          .items('weapon', 'feat', 'spell')
          .find((item) => body.includes(item.text('_id') || '?'))
          ?.text('name') ?? '')
      : bare.join(' ');
  const { dice, bonus } = actor.roll(
    (command.startsWith('/') ? body : `${command} ${body}`).split('#')[0] ?? '',
  );
  return diceText(dice, bonus);
}

/** An item's description as plain text, with every roll and link worked out. */
export function descriptionText(actor: FoundryActor, html: string, uses: Use[]): string {
  // Older monsters keep their rules in a secret section, and flavour for the players outside it.
  const start = html.indexOf('<section class="secret"');
  const isRules =
    start >= 0 &&
    !actor.isCharacter &&
    !html.includes('[[lookup') &&
    !html
      .slice(0, start)
      .replace(/<[^<>]*>/g, '')
      .trim();
  const end = html.lastIndexOf('</section>');
  return fromHtml((isRules && end > start ? html.slice(start, end) : html).replaceAll('\n', ' '))
    .replace(
      /\[\[(\/?\w+)\b((?:[^[\]]|\[\w+\]){0,300})\]\](?:\{([^{}]*)\})?/g,
      (_, command: string, body: string, label = '') => {
        const text = commandText(actor, uses, command, body);
        return command === 'lookup' ? text || label : label || text;
      },
    )
    .replace(
      /[@&](\w+)\[([^[\]]*)\](?:\{([^{}]*)\})?/g,
      (_, kind: string, target: string, label = '') =>
        label || (/^reference$/i.test(kind) ? target.replace(/ apply=\w+|\b\w+=/g, '').trim() : ''),
    )
    .replace(/\b(Attack|Hit):(?=\S)/g, '$1: ')
    .replace(/to hit,[, ]*/g, 'to hit, ')
    .replace(/to hit, (?=\d+(\/)?)/g, (whole, long) => `${whole}${long ? 'range' : 'reach'} `)
    .replace(/ {2,}/g, ' ')
    .replace(/ ([.,])/g, '$1');
}
