import { openQuestions } from '@shared/rules/questions';
import { combatantsOf, isCharacter, openEncounterOf, rosterOf } from '@shared/rules/roster';
import { bestiary } from '../../electron/library/bestiary';
import { seededDice } from '../engine/game';

const foes = [...bestiary.values()].filter(({ cr }) => cr >= 0.5 && cr <= 4);
const places = ['head', 'armor', 'leg', 'arm', 'eye'];

/** Plays fights, wounds and rests until the journal has this many steps. */
export function playOn(current, steps) {
  const roll = seededDice(2);
  const pick = (list) => list[roll(list.length) - 1];
  let step = 0;

  function run(command) {
    step = current.run(command).position.step;
    const [due] = openQuestions(current.campaign.questions);
    if (!due) return;
    const place = due.kind === 'location' && { locationId: pick(places), side: 'left' };
    run({ type: 'answer', questionId: due.id, answer: place ? { place } : {} });
  }

  function takeTurn(actor, party, monsters) {
    const fallen = party.find(({ hp, dead }) => hp === 0 && !dead);
    const target = pick((isCharacter(actor) ? monsters : party).filter(({ hp }) => hp > 0));
    const targetIds = [(fallen ?? target).id];
    if (fallen && isCharacter(actor)) return run({ type: 'heal', targetIds, amount: '2d8+4' });
    if (roll(15) === 1) {
      const condition = { name: 'poisoned', lasts: { until: 'rounds', rounds: 2 } };
      return run({ type: 'addCondition', targetIds, condition });
    }
    if (roll(3) === 1) return;
    const parts = [{ amount: isCharacter(actor) ? '4d6+4' : '1d8+3', type: 'slashing' }];
    run({ type: 'hit', parts, targets: [{ id: target.id }], crit: roll(13) === 1 });
  }

  function fight() {
    run({ type: 'createEncounter' });
    run({ type: 'addCreatures', stats: pick(foes) });
    run({ type: 'addCreatures', stats: pick(foes), count: 1 + roll(3) });
    run({ type: 'startFight' });
    for (;;) {
      const encounter = openEncounterOf(current.campaign);
      const { party, monsters } = Object.groupBy(
        combatantsOf(current.campaign, encounter),
        (each) => (isCharacter(each) ? 'party' : 'monsters'),
      );
      // Some monsters cannot be hurt by a blade.
      if (encounter.round > 8) break;
      if ([party, monsters].some((side) => side.every(({ hp }) => hp === 0))) break;
      const actor = current.campaign.creatures[encounter.activeId];
      if (actor.hp > 0) takeTurn(actor, party, monsters);
      run({ type: 'nextTurn' });
    }
    run({ type: 'endFight' });
  }

  function recover(span, count) {
    for (const { id, hp, dead } of rosterOf(current.campaign)) {
      if (dead) run({ type: 'revive', creatureId: id, hp: 1 });
      else if (hp === 0) run({ type: 'heal', targetIds: [id], amount: 5 });
    }
    run({ type: 'passTime', span, count });
  }

  while (step < steps) {
    for (const span of ['shortRest', 'longRest', 'shortRest', 'longRest']) {
      fight();
      recover(span, 1);
    }
    recover('downtime', 14);
  }
}
