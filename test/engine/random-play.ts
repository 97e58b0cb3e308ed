import { Refusal } from '@shared/refusal';
import { lingeringAfter } from '@shared/rules/encounter/lingering';
import { openQuestions } from '@shared/rules/questions';
import { openEncounterOf, runningFightOf } from '@shared/rules/roster';
import { namedEffects } from '@shared/tables/effects';
import { conditionNames } from '@shared/vocabulary';
import { newCampaign } from '../../electron/engine/campaign/campaign';
import { play } from '../../electron/engine/core/play';
import { frozen, seededDice, statBlock } from './game';
import { prepareSpell } from '@shared/rules/actions/spells';
import { glossary } from '../../electron/library/glossary';
import { tableCommands } from './random-tables';

const bite =
  'Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) piercing damage.';
const breath =
  'Each creature in a 15-foot cone must make a DC 13 Dexterity saving throw, taking 21 (6d6) fire damage on a failed save, or half as much damage on a successful one.';

const grab = `${bite} The target is grappled (escape DC 13), and must succeed on a DC 12 Constitution saving throw or be poisoned for 1 minute.`;
const spellNames =
  /^(Bless|Fireball|Hold Person|Cure Wounds|Scorching Ray|Spirit Guardians|Spiritual Weapon|Sleep|Web|Aid|Revivify)$/;
const spells = glossary.spells.filter(({ name }) => spellNames.test(name));

const cast = [
  statBlock('Mira', { maxHp: 24, hitDice: [{ count: 4, die: 6 }], spellSlots: [4, 2] }),
  statBlock('Brannoch', { saves: { con: 6 } }),
  statBlock('Captain Orla', { kind: 'npc', cr: 2, abilities: { con: 9 } }),
  statBlock('Goblin', { kind: 'monster', cr: 0.25, maxHp: 7, hitDice: [{ count: 2, die: 4 }] }),
  statBlock('Wyrm', {
    kind: 'monster',
    cr: 6,
    maxHp: 70,
    hitDice: [{ count: 14, die: 8 }],
    speeds: { walk: 30, fly: 60 },
    resistances: [{ type: 'fire' }],
    legendaryActions: 2,
    recoveryUses: 1,
    triggers: [{ level: 'wounded', note: 'It roars.', heal: '1d6', condition: 'Enraged' }],
    features: [
      { section: 'action', name: 'Bite', text: bite },
      { section: 'action', name: 'Breath', text: breath, limit: { per: 'recharge', from: 5 } },
      { section: 'legendary', name: 'Snap', text: bite },
      {
        section: 'action',
        name: 'Multiattack',
        text: 'The wyrm makes two attacks: one with its grab and one with its bite.',
      },
      { section: 'action', name: 'Grab', text: grab },
      { section: 'trait', name: 'Legendary Resistance', text: '', limit: { per: 'day', uses: 1 } },
    ],
  }),
];

const unrolled = { label: '', damage: [] };
const polymorph = {
  name: 'Polymorph',
  slot: 0,
  time: 'action',
  concentration: true,
  rounds: 600,
  activities: [
    { ...unrolled, save: { ability: 'wis', dc: 14, damage: [], onSuccess: 'none' } },
    unrolled,
  ],
};

/** Commands with which the DM overrules the rules. */
const edits = [
  'setRules',
  'editInjury',
  'editTableInjury',
  'saveTable',
  'deleteTable',
  'updateTableInjuries',
  'setClock',
];

/**
 * A seeded source of commands that pass the Command schema and mostly suit the campaign given.
 * `byTheRules` leaves out changes to the rules and to injuries.
 */
export function randomCommands(seed, { byTheRules = false } = {}) {
  const roll = seededDice(seed ^ 0x5bd1e995);
  const pick = (list) => list[roll(list.length) - 1];
  const oneIn = (n) => roll(n) === 1;
  const rarely = (value, n = 4) => (oneIn(n) ? value : undefined);
  const place = () => ({
    locationId: pick(['head', 'armor', 'leg', 'arm', 'eye', 'general']),
    side: pick(['left', 'right']),
  });
  const d20 = () => pick([{}, {}, { die: roll(20) }, { total: roll(25) }, { bonus: '1d4' }]);

  function choices(campaign) {
    const everyone = Object.values(campaign.creatures);
    const seated = openEncounterOf(campaign)?.order ?? [];
    const anyId = () => (seated.length && !oneIn(6) ? pick(seated) : (pick(everyone)?.id ?? 'c0'));
    const someIds = () => Array.from({ length: pick([1, 1, 1, 2, 3]) }, anyId);
    const having = (has) => ({ creatureId: pick(everyone.filter(has))?.id ?? anyId() });
    const anyone = () => ({ creatureId: anyId() });
    const holding = (list, key = 'injuryId') => {
      const { creatureId } = having((creature) => creature[list].length);
      return { creatureId, [key]: pick(campaign.creatures[creatureId]?.[list] ?? [])?.id ?? 'x' };
    };
    const encounter = () => ({ encounterId: pick(Object.keys(campaign.encounters)) ?? 'e0' });
    const question = () => ({ questionId: pick(openQuestions(campaign.questions))?.id ?? 'q0' });
    const fighting = !!runningFightOf(campaign);
    const asked = campaign.questions.length > 0;

    // Each command's weight, and its fields.
    return {
      answer: [
        asked ? 150 : 0,
        () => ({ ...question(), answer: { ...d20(), place: place(), accept: !oneIn(4) } }),
      ],
      skipQuestion: [asked ? 5 : 0, question],
      settleNotice: [
        campaign.notices.length ? 2 : 0,
        () => ({ noticeId: pick(campaign.notices).id, accept: true }),
      ],
      addCreatures: [
        seated.length < 4 ? 40 : 3,
        () => ({
          stats: pick(cast),
          count: rarely(roll(3)),
          join: !oneIn(5),
          rollHp: oneIn(4),
          sharedInitiative: oneIn(3),
          folded: oneIn(2),
          arrives: rarely(pick(['word', 2, 3]), 8),
          hidden: oneIn(5),
        }),
      ],
      editCreature: [
        6,
        () => ({
          ...anyone(),
          changes: pick([
            { hp: roll(60) - 1 },
            { tempHp: roll(10) },
            { maxHpChange: roll(61) - 31 },
            { exhaustion: roll(7) - 1 },
            { hidden: oneIn(2) },
            { concealing: oneIn(2), ally: true },
            { alias: pick(['', 'Stranger']) },
            { makesDeathSaves: oneIn(2) },
            { deathSaves: { successes: roll(4) - 1, failures: roll(4) - 1 } },
            { stats: pick(cast) },
          ]),
        }),
      ],
      deleteCreature: [1, anyone],
      setPortrait: [
        2,
        () => ({ ...anyone(), picture: oneIn(4) ? null : `data:image/webp;base64,AAA${roll(3)}` }),
      ],
      createEncounter: [1],
      openEncounter: [1, encounter],
      copyEncounter: [1, encounter],
      deleteEncounter: [1, encounter],
      addLair: [1],
      join: [
        2,
        () => ({ creatureIds: [having(({ stats }) => stats.kind !== 'monster').creatureId] }),
      ],
      leave: [3, () => ({ creatureIds: someIds() })],
      setInitiative: [3, () => ({ ...anyone(), initiative: roll(25) - 3 })],
      enterInitiativeDie: [fighting ? 0 : 3, () => ({ ...anyone(), die: roll(20) })],
      editSeat: [2, () => ({ ...anyone(), surprised: true })],
      moveInOrder: [2, () => ({ ...anyone(), to: roll(6) - 1 })],
      fold: [
        2,
        () => {
          const { stats } = campaign.creatures[anyId()] ?? {};
          const copies = seated.filter((id) => campaign.creatures[id].stats.name === stats?.name);
          return oneIn(3) || !copies.length
            ? { creatureIds: someIds(), folded: false }
            : { creatureIds: copies, folded: true };
        },
      ],
      setArrival: [
        2,
        () => ({ creatureIds: someIds(), arrives: pick([null, null, 'word', roll(4)]) }),
      ],
      summon: [1, () => ({ ...anyone(), stats: cast[3], count: roll(3) })],
      wildShape: [2, () => ({ ...anyone(), stats: pick(cast.slice(3)) })],
      polymorph: [
        1,
        () => ({
          ...anyone(),
          stats: cast[3],
          targetIds: [anyId()],
          casting: { spell: polymorph, choice: roll(2) - 1 },
        }),
      ],
      settleLingering: [
        openEncounterOf(campaign)?.summary?.unsettled ? 10 : 0,
        () => ({
          keys: lingeringAfter(campaign, openEncounterOf(campaign)).flatMap(
            ({ key }) => rarely(key, 2) ?? [],
          ),
        }),
      ],
      rollInitiative: [fighting ? 0 : 2, () => ({ monstersOnly: oneIn(2) })],
      startFight: [fighting ? 0 : 25],
      pauseFight: [1],
      endFight: [3],
      nextTurn: [fighting ? 30 : 0],
      hit: [
        25,
        () => ({
          parts: [
            { amount: pick([roll(8), roll(30), '3d8']), type: pick([null, 'fire', 'slashing']) },
          ],
          targets: someIds().map((id) => ({ id, saved: rarely(true, 8) })),
          crit: oneIn(3),
          calledShot: oneIn(8),
          place: rarely(place()),
          knockOut: oneIn(10),
          attackerId: rarely(anyId(), 2),
          save: rarely({ ability: 'dex', dc: 13 }, 6),
        }),
      ],
      heal: [
        8,
        () => ({
          targetIds: someIds(),
          amount: pick([roll(30), '2d4+2', '1d4-3']),
          spellLevel: rarely(roll(9)),
          temporary: oneIn(5),
        }),
      ],
      useFeature: [
        8,
        () => ({
          ...having(({ stats }) => stats.features.length),
          index: roll(5) - 1,
          targetIds: someIds(),
          calledShot: rarely(place()),
        }),
      ],
      cast: [
        6,
        () => {
          const { creatureId } = anyone();
          const caster = campaign.creatures[creatureId] ?? { stats: cast[0] };
          const spell = prepareSpell(caster, pick(spells), roll(4));
          return { creatureId, spell, targetIds: someIds() };
        },
      ],
      castAgain: [2, () => ({ ...holding('conditions', 'conditionId'), targetIds: someIds() })],
      escape: [2, () => holding('conditions', 'conditionId')],
      rollTest: [1, () => ({ ...anyone(), of: pick(['wis', 'stealth']) })],
      stabilise: [1, () => ({ ...having(({ hp, dead }) => !hp && !dead), check: rarely({}, 2) })],
      callDeathSave: [1, () => having(({ hp, dead }) => !hp && !dead)],
      kill: [1, anyone],
      revive: [2, () => ({ ...having(({ dead }) => dead), hp: roll(50) })],
      addCondition: [
        6,
        () => ({
          targetIds: someIds(),
          condition: {
            name: oneIn(2) ? pick(Object.keys(namedEffects)) : pick([...conditionNames, 'Hexed']),
            sourceId: rarely(anyId(), 2),
            sustained: oneIn(4),
            lasts: pick([
              undefined,
              { until: 'rounds', rounds: pick([1, 3, 10, 25]) },
              { until: 'turn', whose: anyId(), edge: pick(['start', 'end']) },
              { until: 'save', ability: pick(['con', 'dex']), dc: 10 + roll(12) },
            ]),
          },
        }),
      ],
      toggle: [
        1,
        () => ({ ...anyone(), name: pick(['In sunlight', 'Bardic Inspiration']), on: oneIn(2) }),
      ],
      changeExhaustion: [1, () => ({ ...anyone(), by: pick([1, -1]) })],
      setUses: [
        1,
        () => ({ ...anyone(), pool: pick(['recovery', { slot: 1 }]), left: roll(3) - 1 }),
      ],
      removeCondition: [1, () => holding('conditions', 'conditionId')],
      concentrate: [3, () => ({ ...anyone(), on: pick(['Bless', '', null]) })],
      addInjury: [2, () => ({ ...anyone(), place: place(), severity: roll(7), duration: roll(5) })],
      editInjury: [1, () => ({ ...holding('injuries'), changes: { severity: roll(8) } })],
      removeInjury: [1, () => holding('injuries')],
      callRecoverySave: [1, () => holding('injuries')],
      ...tableCommands({ campaign, roll, pick, anyone, holding }),
      treatInField: [1, () => ({ ...holding('tableInjuries'), healerId: anyId(), roll: d20() })],
      treatInTown: [1, () => holding('tableInjuries')],
      resuscitate: [1, () => ({ ...having(({ dead }) => dead), roll: { total: 15 + roll(10) } })],
      identify: [2, () => ({ ...anyone(), observerId: anyId(), skill: 'insight', roll: d20() })],
      passTime: [
        fighting ? 0 : 12,
        () => ({
          span: pick(['minutes', 'minutes', 'shortRest', 'longRest', 'travel', 'downtime']),
          count: pick([1, 1, 2, 7]),
          resting: rarely(someIds()),
          playersRoll: oneIn(3),
          hitDice: rarely([{ ...anyone(), die: pick([6, 10]) }], 2),
        }),
      ],
      spendHitDie: [fighting ? 0 : 1, anyone],
      setClock: [1, () => ({ clock: roll(20_000) })],
      setRules: [
        campaign.serial < 3 ? 60 : 2,
        () => ({
          rules: {
            edition: pick(['2014', '2024']),
            effectAndDuration: !oneIn(5),
            chart: !oneIn(3),
            alternateDeath: !oneIn(3),
            announce: oneIn(2),
            explode: pick(['reroll-and-add', 'add']),
            natural20: oneIn(3),
            cumulative: !oneIn(3),
            characterSaves: pick(['app', 'table']),
            characterDice: pick(['app', 'table']),
            monsterSaves: pick(['app', 'table']),
          },
        }),
      ],
    };
  }

  return (campaign) => {
    const options = Object.entries(choices(campaign)).filter(
      ([type]) => !(byTheRules && edits.includes(type)),
    );
    let ticket = roll(options.reduce((sum, [, [weight]]) => sum + weight, 0));
    const [type, [, fields]] = options.find(([, [weight]]) => (ticket -= weight) <= 0);
    return { type, ...fields?.() };
  };
}

/** Null when the work is refused. Any other error is a fault, and is thrown on. */
export function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** Tries `count` random commands, and yields `{ before, command, campaign, entries }` for each that is accepted. */
export function* randomPlay(seed, count, { from = newCampaign('Random'), ...options } = {}) {
  const next = randomCommands(seed, options);
  const dice = seededDice(seed);
  let before = from;
  for (let tried = 0; tried < count; tried++) {
    const command = next(frozen(before));
    const outcome = unlessRefused(() => play(before, frozen(command), dice));
    if (!outcome) continue;
    yield { before, command, ...outcome };
    before = outcome.campaign;
  }
}

/** The campaign that random play ends in. */
export const randomCampaign = (seed, count, options) =>
  [...randomPlay(seed, count, options)].at(-1).campaign;
