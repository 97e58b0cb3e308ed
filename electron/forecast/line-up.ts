import type { Spell } from '@shared/ipc/library';
import { Refusal } from '@shared/refusal';
import { isUnread } from '@shared/prose/activities/read-activities';
import { ownStats } from '@shared/rules/forms';
import { nameOf } from '@shared/rules/names';
import { combatantsOf, isCharacter, isFoe, partyOf } from '@shared/rules/roster';
import type { Campaign } from '@shared/schema/campaign';
import type { Creature } from '@shared/schema/creature';
import type { StatBlock } from '@shared/schema/stat-block';
import { listed } from '@shared/words';
import { newCampaign } from '../engine/campaign/campaign';
import { MoveBook } from './tactics/moves';
import { withTypicalAttacks } from './typical-attacks';

/** One encounter, ready to be played many times. */
export interface LineUp {
  /** It holds that encounter, open, and those in it. The app rolls every die. */
  campaign: Campaign;
  spells: Spell[];
  characters: { id: string; name: string; assumed: boolean }[];
  assumptions: string[];
}

export function encounterOf(campaign: Campaign, encounterId: string) {
  const encounter = campaign.encounters[encounterId];
  if (!encounter) throw new Refusal('That encounter is no longer in the campaign.');
  return encounter;
}

/** What a stat block that is not a character's leaves the forecast unable to use. */
function gapIn(stats: StatBlock, armed: boolean): string[] {
  if (!armed) return [`${stats.name} has no attack in its stat block, so it deals no damage.`];
  const unread = stats.features.filter(
    (feature) => feature.section !== 'trait' && isUnread(stats, feature),
  );
  const names = listed(unread.map(({ name }) => name));
  return names ? [`${stats.name} does not use what was not understood: ${names}.`] : [];
}

export function lineUp(campaign: Campaign, encounterId: string, spells: Spell[]): LineUp {
  const encounter = encounterOf(campaign, encounterId);
  const { name, status } = encounter;
  if (status === 'ended') throw new Refusal(`${name} has ended. Copy it, and forecast the copy.`);
  const cast = combatantsOf(campaign, encounter);
  if (!cast.some(isCharacter)) throw new Refusal(`${name} has no characters in it.`);
  const foes = cast.filter((creature) => isFoe(creature) && !creature.lair);
  if (foes.length === 0) throw new Refusal(`${name} has no foes in it.`);
  if (foes.every(({ hp }) => hp === 0)) throw new Refusal(`No foe in ${name} is standing.`);

  const book = new MoveBook(spells);
  const armed = (stats: StatBlock) => book.of(stats).harming.some(({ time }) => time === 'action');
  const creatures: Record<string, Creature> = Object.fromEntries(cast.map((c) => [c.id, c]));
  const assumptions: string[] = [];
  const party = partyOf(campaign).filter(({ id }) => creatures[id]);
  const characters = party.map((character) => {
    const { id } = character;
    const { own } = character;
    const { stats, assumed } = withTypicalAttacks(ownStats(character), armed);
    creatures[id] = own ? { ...character, own: { ...own, stats } } : { ...character, stats };
    if (assumed) assumptions.push(`${nameOf(character)} is assumed to have ${assumed}.`);
    return { id, name: nameOf(character), assumed: !!assumed };
  });
  const others = cast.filter((creature) => !isCharacter(creature) && !creature.lair);
  for (const { stats } of new Map(others.map((other) => [other.stats.name, other])).values())
    assumptions.push(...gapIn(stats, armed(stats)));

  return {
    campaign: {
      ...newCampaign(campaign.name),
      clock: campaign.clock,
      serial: campaign.serial,
      rules: {
        ...campaign.rules,
        characterSaves: 'app',
        characterDice: 'app',
        monsterSaves: 'app',
        monsterDice: 'app',
      },
      creatures,
      encounters: { [encounterId]: encounter },
      openEncounterId: encounterId,
      questions: campaign.questions.filter(
        (due) => due.kind !== 'time' && creatures[due.creatureId],
      ),
    },
    spells,
    characters,
    assumptions,
  };
}
