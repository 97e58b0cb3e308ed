import type { Modifier, Proviso } from '../schema/modifier';
import type { Feature } from '../schema/stat-block';
import { add, advantage, condition, flag, immuneTo, limited, when } from '../tables/modifiers';
import { damageTypes } from '../vocabulary';
import type { DamageType, Moment } from '../vocabulary';
import { bareName } from './activities/feature-names';
import { readAbility, tidy } from './plain';
import { readEdges, sunToggle, waterToggle } from './trait-edges';
import { bearsOnNoFight, reminderMoment } from './trait-reminders';
import { rememberedByText } from '../remembered';

type Reader = (found: string[], trait: { name: string; text: string }) => Modifier[];

const typesIn = (text = '') => damageTypes.filter((type) => text.includes(type));
const typeIn = (text = ''): DamageType | undefined => typesIn(text)[0];
const offer =
  (at: Moment): Reader =>
  () => [{ kind: 'offer', at }];
const afterDamage = (types: string | undefined, name: string): Modifier[] =>
  when({ against: typesIn(types) }, [{ kind: 'give', at: 'damaged', name }]);

const dice = String.raw`(?:\d+ \()?(\d{1,2}d\d{1,2})\)?`;
const extraDamage = new RegExp(String.raw`(?:an )?extra ${dice} (\w+ )?damage`);

function extra(text: string, on: 'damage' | 'weaponDamage'): Modifier[] {
  const [, value, type] = extraDamage.exec(text) ?? [];
  return value ? [{ kind: 'add', on, value, type: typeIn(type) }] : [];
}

/** Charge, Pounce and their kin: more damage or a fall, after a run at the target. */
const charge: Reader = ([attack = ''], { name, text }) => {
  const [, dc, ability = ''] = /dc (\d+) (\w+) saving throw or be .*prone/.exec(text) ?? [];
  const saved = readAbility(ability);
  const fall: Modifier[] = saved
    ? [{ kind: 'give', at: 'hitting', name: 'prone', save: { ability: saved, dc: Number(dc) } }]
    : [];
  const proviso: Proviso = { toggle: name, attack: attack.replace(/s$/, '') || undefined };
  return limited('once', when(proviso, [...extra(text, 'damage'), ...fall]));
};

const regeneration: Reader = ([points = ''], { text }) => {
  const [, stoppers] =
    /if [^.]* takes ([^.]*damage)[^.]*(?:doesn't|does not) function/.exec(text) ?? [];
  const places = [/in sunlight/.test(text) && sunToggle, /running water/.test(text) && waterToggle];
  const proviso: Proviso = /at least 1 hit point/.test(text) ? { self: 'standing' } : {};
  return [
    ...when(proviso, [{ kind: 'regenerate', at: 'turnStart', dice: points }]),
    ...(typesIn(stoppers).length ? afterDamage(stoppers, 'No regeneration') : []),
    ...places.flatMap((toggle) => (toggle ? when({ toggle }, [flag('noRegeneration')]) : [])),
    ...(/dies only if it starts its turn with 0/.test(text) ? [flag('diesOnItsTurn')] : []),
  ];
};

/** Matched against the text in lower case, since a name means different things in different books. */
const readers: [RegExp, Reader][] = [
  [/regains (\d{1,4}) (?:hit points|hp) at the start of (?:each of )?\w+ turn/, regeneration],
  [
    /reduces [^.]* to 0 hit points, it (?:must )?makes? a constitution saving throw[^.]*?dc (?:of )?(\d+)([^.]*)/,
    ([base, rest = '']) => {
      const notAgainst = [
        ...typesIn(rest),
        ...(/critical/.test(rest) ? ['critical' as const] : []),
      ];
      return when({ notAgainst }, [{ kind: 'endure', saveBase: Number(base) }]);
    },
  ],
  [
    /takes (\d+) damage or less that would reduce it to 0 hit points/,
    ([upTo]) => [{ kind: 'endure', upTo: Number(upTo), limit: 'once' }],
  ],
  [
    /drops to 0 hit points outside its resting place/,
    () => [
      ...when({ unless: [sunToggle, waterToggle] }, [flag('escapesAtZero')]),
      { kind: 'remind', at: 'zeroHp', text: 'It turns to mist, and makes for its resting place.' },
    ],
  ],
  [
    /subjected to (\w+) damage, it (?:takes no damage and (?:instead )?)?regains/,
    ([type]) => typesIn(type).map((each) => ({ kind: 'absorb', type: each })),
  ],
  [
    /if the [^.]* takes (\w+) damage, it has disadvantage on attack rolls and ability checks/,
    ([type]) => afterDamage(type, 'Fear of fire'),
  ],
  [
    /if the [^.]* takes (\w+) damage, [^.]*speed (?:is reduced|decreases) by 20 f/,
    ([type]) => afterDamage(type, 'Partly frozen'),
  ],
  [
    /no damage if it succeeds on the sav\w+(?: throw)?,? and only half damage if it fails/,
    (_found, { text }) =>
      when(/incapacitated/.test(text) ? { self: 'alert' } : {}, [flag('evasion')]),
  ],
  [/attacks are magical/, () => [flag('magicWeapons')]],
  [/^the [\w -]+ is invisible\.?$/, () => [condition('invisible')]],
  [/can't regain hit points or gain temporary/, () => [flag('noHealing'), flag('noTemporaryHp')]],
  [
    /automatically succeeds on saving throws against spells/,
    () => when({ against: ['magic'] }, [{ kind: 'autoPass', on: 'saves' }]),
  ],
  [
    /can't be frightened while it can see an all/,
    () => when({ toggle: 'Sees an ally' }, immuneTo('frightened')),
  ],
  [
    /can gain advantage on all melee weapon attack rolls[^.]*against it have advantage/,
    (_found, { name }) => when({ toggle: name }, advantage('meleeAttacks', 'attacksAgainst')),
  ],
  [
    /hit [^.]* against a surprised creature is a critical/,
    () => when({ other: 'surprised' }, [flag('criticals')]),
  ],
  [
    /surprises a creature and hits it/,
    (_found, { text }) => when({ other: 'surprised' }, extra(text, 'damage')),
  ],
  [
    /moves at least \d+ f[^,]*?straight toward [^,]* hits it with (?:an? |its )?(?:melee |weapon )*([\w-]+?)?(?: ?attack)? on the same turn/,
    charge,
  ],
  [
    /(?:^once per turn|deals an extra)[^.]* (?:weapon attack|with a weapon) (?:and has advantage|if )/,
    (_found, { name, text }) =>
      limited('perTurn', when({ toggle: name }, extra(text, 'weaponDamage'))),
  ],
  [
    /adds (\d+) to its ac against (?:one melee attack|that attack)/,
    ([bonus]) => when({ reaction: 'melee' }, add(Number(bonus), 'ac')),
  ],
  [
    /halves? (?:the attack['’]s damage|the damage[^.]* attack)|hit by an attack[^]* halves the damage/,
    () => when({ reaction: 'any' }, [{ kind: 'multiply', on: 'damageTaken', value: 0.5 }]),
  ],
  [
    /takes (\d+) (\w+) damage (?:if|when) it (starts|ends) its turn in (sunlight|running water)/g,
    ([points = '', type, edge, place]) =>
      when({ toggle: place === 'sunlight' ? sunToggle : waterToggle }, [
        {
          kind: 'harm',
          at: edge === 'starts' ? 'turnStart' : 'turnEnd',
          dice: points,
          type: typeIn(type) ?? null,
        },
      ]),
  ],
  [
    /can't be affected [^.]*by spells|one of its heads dies/,
    () => [{ kind: 'remind', at: 'struck', text: '' }],
  ],
  [/touches [^.]* or (?:that )?hits it with a melee attack/, offer('struck')],
  [/^when the [^.,]* dies, it explodes|explodes when it dies/, offer('death')],
  [/(?:creature|humanoid)[^.]* starts its turn (?:within|in (?:that|a \d))/, offer('nearby')],
  [/at the start of each of [^.,]* turns, (?:each creature|the [^.]* deals)/, offer('turnStart')],
  [/at the end of each of [^.,]* turns, each creature/, offer('turnEnd')],
];

/** Longer than any real trait, and short enough that no pattern can stall. */
const longestText = 2000;

function read({ name: title, text: given, section }: Feature): Modifier[] {
  const text = tidy(given.slice(0, longestText))
    .toLowerCase()
    .replace(/[*_]/g, '')
    .replaceAll('’', "'")
    .replace(/\bft\./g, 'ft');
  const trait = { name: bareName(title), text };
  const modifiers = readers.flatMap(([pattern, reader]) =>
    (pattern.global ? [...text.matchAll(pattern)] : [pattern.exec(text)]).flatMap((found) =>
      found ? reader(found.slice(1), trait) : [],
    ),
  );
  if (section === 'reaction') return modifiers.filter((modifier) => modifier.when?.reaction);
  modifiers.push(...readEdges(trait));
  if (modifiers.length > 0 || bearsOnNoFight(trait)) return modifiers;
  return [{ kind: 'remind', at: reminderMoment(text) ?? 'turnStart', text: '' }];
}

const reading = rememberedByText<Modifier[]>(2_000_000);

/** What a trait or reaction does to the numbers. A reminder with no words stands for its own text. */
export function readTrait(feature: Feature): Modifier[] {
  if (feature.section !== 'trait' && feature.section !== 'reaction') return [];
  return reading(`${feature.section} ${feature.name} ${feature.text}`, () => read(feature));
}
