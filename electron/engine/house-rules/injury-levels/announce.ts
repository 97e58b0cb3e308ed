import { levelOf } from '@shared/rules/injuries/levels';
import { isWorse } from '@shared/rules/injuries/thresholds';
import { publicNameOf, withName } from '@shared/rules/names';
import { isCharacter, runningFightOf } from '@shared/rules/roster';
import { isInSight } from '@shared/rules/secrecy';
import type { Creature } from '@shared/schema/creature';
import type { InjuryLevel } from '@shared/vocabulary';
import type { Draft } from '../../core/draft';
import { improvingLines, worseningLines } from './lines';

const keptAnnouncements = 8;

function announce(draft: Draft, creature: Creature, level: InjuryLevel, worse: boolean): void {
  const lines = (worse ? worseningLines : improvingLines)[level];
  const { announcements, serial } = draft.campaign;
  const fresh = lines.filter((line) => !announcements.some((said) => said.line === line));
  const choices = fresh.length ? fresh : lines;
  const line = choices[serial % choices.length] ?? '';
  const added = { id: draft.newId('a'), creatureId: creature.id, line };
  draft.campaign.announcements = [...announcements, added].slice(-keptAnnouncements);
  creature.shown = { level, stale: false };
  const text = withName(line, publicNameOf(creature));
  draft.notify('announcement', creature, text);
  draft.log({ tone: 'announcement', text, told: text });
}

/** Once per command, for each creature whose level it changed. A rest announces nothing. */
export function noteLevelChanges(draft: Draft, quiet: boolean): void {
  const fight = runningFightOf(draft.campaign);
  for (const [id, before] of draft.levelsBefore) {
    if (!draft.campaign.creatures[id]) continue;
    const creature = draft.creature(id);
    const level = levelOf(creature, draft.rules);
    if (level === before) continue;
    if (creature.shown) creature.shown.stale = true;
    const inSight =
      fight && creature.seats[fight.id]
        ? isInSight(creature, fight)
        : !creature.hidden && isCharacter(creature);
    if (draft.rules.announce && inSight && !creature.concealing && !quiet)
      announce(draft, creature, level, isWorse(level, before));
  }
}
