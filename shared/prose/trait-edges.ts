import type { Modifier, Proviso } from '../schema/modifier';
import { when } from '../tables/modifiers';
import { abilities, abilityNames, conditionNames } from '../vocabulary';
import type { RollScope, Threat } from '../vocabulary';

// Reads the sentences of a trait that give its owner advantage or disadvantage.

export const sunToggle = 'In sunlight';
export const waterToggle = 'In running water';

const sentence =
  /^(?:((?:while|during|in|if|when)\b[^,]*), )?(?:it|the [\w' -]{1,40}?)(?: and [^,]{1,40}?)? ha(?:s|ve) (advantage|disadvantage) on (.*)/;

/** Null for a circumstance that only the table can judge. */
function circumstanceOf(lead: string): Proviso | null {
  if (/in (?:direct )?sunlight/.test(lead)) return { toggle: sunToggle };
  const [, form] = /^while in (\w+) form/.exec(lead) ?? [];
  if (form) return { toggle: `In ${form} form` };
  if (/in bright light/.test(lead)) return { toggle: 'In bright light' };
  if (/bloodied|half (?:of )?its hit points/.test(lead)) return { self: 'halfHp' };
  // The first are told by their targets, and a hydra seldom comes down to one head.
  return !lead || /first (?:round|turn)|more than one head/.test(lead) ? {} : null;
}

const targets: [RegExp, Proviso['other']][] = [
  [/doesn't have all its hit points/, 'hurt'],
  [/surprised/, 'surprised'],
  [/hasn't taken a turn/, 'yetToAct'],
  [/grappled by it/, 'held'],
];

function attackProviso(rest: string, toggle: string): Proviso {
  const [, other] = targets.find(([pattern]) => pattern.test(rest)) ?? [];
  if (other) return { other };
  return /^ (?:against|if|while|when|made|that|with)\b/.test(rest) ? { toggle } : {};
}

function saveProviso(rest: string, toggle: string): Proviso {
  if (!/^ (?:made )?(?:against|to|if|while|when|that)\b/.test(rest)) return {};
  const against: Threat[] = conditionNames.filter((name) => rest.includes(name));
  if (/spells|magic/.test(rest)) against.push('magic');
  if (/\bpoison\b/.test(rest)) against.push('poison', 'poisoned');
  if (/\bturns?\b/.test(rest)) against.push('turning');
  return against.length ? { against } : { toggle };
}

function rollsIn(rolls: string, toggle: string): [RollScope, Proviso][] {
  const found: [RollScope, Proviso][] = [];
  const [, melee, afterAttack] = /(melee (?:weapon )?)?attack rolls?(.*)/.exec(rolls) ?? [];
  if (afterAttack !== undefined)
    found.push([melee ? 'meleeAttacks' : 'attacks', attackProviso(afterAttack, toggle)]);
  const [, beforeSave = '', afterSave] = /([^()]*?)saving throws?(.*)/.exec(rolls) ?? [];
  if (afterSave !== undefined) {
    const named = abilities.filter((each) => beforeSave.includes(abilityNames[each].toLowerCase()));
    const scopes: RollScope[] = named.length ? named.map((a) => `${a}Saves` as const) : ['saves'];
    for (const scope of scopes) found.push([scope, saveProviso(afterSave, toggle)]);
  }
  if (/ability checks/.test(rolls)) found.push(['checks', {}]);
  if (/initiative/.test(rolls)) found.push(['initiative', {}]);
  if (/d20 tests?/.test(rolls)) found.push(['attacks', {}], ['checks', {}], ['saves', {}]);
  if (found.length && /perception\) checks that rely on sight/.test(rolls))
    found.push(['sightChecks', {}]);
  return found;
}

export function readEdges({ name, text }: { name: string; text: string }): Modifier[] {
  const sentences = text.split(/(?<=\.) /);
  return sentences.flatMap((each, at) => {
    // "While in mist form, it flies. It has advantage…"
    const earlier = /^it /.test(each)
      ? sentences.slice(0, at).findLast((one) => /^while /.test(one))
      : '';
    const [, lead = earlier?.split(',')[0] ?? '', kind, rolls] = sentence.exec(each) ?? [];
    // What damage brings on lasts for a while, and is read as an effect.
    if (!rolls || /takes \w+ damage/.test(lead)) return [];
    const circumstance = circumstanceOf(lead) ?? { toggle: name };
    return rollsIn(rolls, name).flatMap(([on, proviso]) =>
      when({ ...proviso, ...circumstance }, [
        { kind: kind === 'advantage' ? 'advantage' : 'disadvantage', on },
      ]),
    );
  });
}
