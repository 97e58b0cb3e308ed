import { pagesOn } from '@shared/ipc/print';
import type { Combatant, Patient, PrintOrder, SheetData } from '@shared/ipc/print';
import { Refusal } from '@shared/refusal';
import { arrivalText } from '@shared/rules/encounter/arrival-text';
import { difficultyOf } from '@shared/rules/encounter/difficulty';
import { acOf } from '@shared/rules/effects/fold';
import { influencesOn, maximumOf } from '@shared/rules/effects/influences';
import { maxHpUnder } from '@shared/rules/effects/numbers';
import { inOwnForm } from '@shared/rules/forms';
import { actingIn } from '@shared/rules/encounter/groups';
import { injuriesOf } from '@shared/rules/injuries/injuries-of';
import { thresholdsOf } from '@shared/rules/injuries/levels';
import { nameOf } from '@shared/rules/names';
import { castOf } from '@shared/rules/encounter/past-fights';
import { partyOf } from '@shared/rules/roster';
import { isSecret } from '@shared/rules/secrecy';
import { injuryDie, saveBonus, skillBonus, subtitleOf } from '@shared/rules/statistics';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature, Seat } from '@shared/schema/creature';
import type { Rules } from '@shared/schema/rules';
import { defaultRules } from '@shared/tables/default-rules';
import { capital } from '@shared/words';

const allRulesOn: Rules = { ...defaultRules, chart: true, alternateDeath: true };

/** Pamphlets go to players, so this names each field that it passes on. */
function patientOf(creature: Creature, rules: Rules): Patient {
  const { stats } = creature;
  const { maxHp, massive, wounded, critical } = thresholdsOf(creature, rules);
  const open = influencesOn(creature, rules).filter(
    ({ from }) => !from.condition || !isSecret(from.condition),
  );
  const held = injuriesOf(creature, rules);
  return {
    name: nameOf(creature),
    subtitle: subtitleOf(stats),
    conSave: saveBonus(stats, 'con'),
    injuryDie: injuryDie(stats),
    dead: !!creature.dead,
    maxHp,
    maxHpWhy: maxHpUnder(creature, open).why,
    massive,
    wounded,
    critical,
    injuries: held.flatMap(({ id, name, course, effects }) => {
      const run = creature.injuries.find((injury) => injury.id === id)?.run ?? 0;
      return course ? { place: name, ...course, run, effects } : [];
    }),
    otherInjuries: held.flatMap(({ name, course, effects, mends }) =>
      course ? [] : { name, effects, mends },
    ),
  };
}

function combatantOf(creature: Creature, rules: Rules, seat?: Seat, acting = false): Combatant {
  const { successes, failures } = creature.deathSaves;
  const states = [
    acting && 'Its turn',
    seat && arrivalText(seat),
    creature.dead && 'Dead',
    creature.stable && 'Stable',
    !creature.dead &&
      successes + failures > 0 &&
      `Death saves: ${successes} made, ${failures} failed`,
    creature.hidden && 'Hidden',
    seat?.surprised && 'Surprised',
    ...creature.conditions.map(({ name }) => capital(name)),
    creature.exhaustion > 0 && `Exhaustion ${creature.exhaustion}`,
    creature.concentration !== null && 'Concentrating',
  ];
  return {
    ...patientOf(creature, rules),
    maxHpWhy: maximumOf(creature, rules).why,
    acting,
    ac: acOf(creature, rules).value,
    hp: creature.hp,
    tempHp: creature.tempHp,
    passivePerception: 10 + skillBonus(creature.stats, 'perception'),
    states: states.filter((state) => typeof state === 'string'),
    lair: creature.lair,
    initiative: seat?.initiative ?? null,
  };
}

/** A retired location stays on paper for as long as one of these creatures is injured there. */
function rulesFor(creatures: Creature[], rules: Rules): Rules {
  const inUse = creatures.flatMap(({ injuries }) => injuries.map(({ place }) => place?.locationId));
  const locations = rules.locations.filter(({ id, retired }) => !retired || inUse.includes(id));
  return { ...rules, locations };
}

/** With no campaign, the sheets are blank and every rule is on. */
export function sheetData(order: PrintOrder, campaign: Campaign | null): SheetData {
  const rules = campaign?.rules ?? allRulesOn;
  // These sheets outlast any form that a character has taken.
  const party = campaign ? partyOf(campaign).map(inOwnForm) : [];
  const common = { paper: order.paper, campaign: campaign?.name ?? null };

  switch (order.sheet) {
    case 'tracker':
      return { ...common, sheet: 'tracker' };
    case 'pamphlet': {
      const copies = party
        .filter(({ id }) => order.characterIds.includes(id))
        .map((one) => ({
          rules: rulesFor([one], rules),
          patient: {
            ...patientOf(one, rules),
            picture: campaign?.portraits[one.portraitId ?? '']?.picture,
          },
        }));
      const blank = { rules: rulesFor([], rules), patient: null };
      return { ...common, sheet: 'pamphlet', copies: copies.length > 0 ? copies : [blank] };
    }
    case 'dm-screen': {
      const pages = order.pages.filter((page) => pagesOn(rules).includes(page));
      if (pages.length === 0) throw new Refusal('Choose at least one page whose rules are on.');
      return {
        ...common,
        sheet: 'dm-screen',
        rules: rulesFor(Object.values(campaign?.creatures ?? {}), rules),
        orientation: order.orientation,
        pages,
        party: party.map((one) => combatantOf(one, rules)),
      };
    }
    case 'encounter': {
      const encounter = order.encounterId ? campaign?.encounters[order.encounterId] : undefined;
      const combatants = campaign && encounter ? castOf(campaign, encounter) : [];
      const begun = encounter?.status === 'running' || encounter?.status === 'paused';
      const acting = begun ? actingIn(encounter) : [];
      return {
        ...common,
        sheet: 'encounter',
        rules,
        name: encounter?.name ?? null,
        round: encounter?.round ?? 0,
        difficulty: difficultyOf(combatants, rules)?.text ?? null,
        order: combatants.map((one) =>
          combatantOf(one, rules, encounter && one.seats[encounter.id], acting.includes(one.id)),
        ),
      };
    }
  }
}
