import { Refusal } from '@shared/refusal';
import { levelName, levelOf } from '@shared/rules/injuries/levels';
import { nameOf, publicNameOf } from '@shared/rules/names';
import { isWaiting, runningFightOf } from '@shared/rules/roster';
import { identifyDc } from '@shared/tables/default-rules';
import { capital } from '@shared/words';
import { rollCheck } from '../../core/d20';
import type { Commands } from '../../core/handlers';

export const identifyCommands = {
  identify(draft, { creatureId, observerId, skill, roll, deception }) {
    const creature = draft.creature(creatureId);
    const name = nameOf(creature);
    if (creature.hidden) throw new Refusal(`${name} is hidden, so nobody can size it up.`);
    const fight = runningFightOf(draft.campaign);
    if (fight && isWaiting(creature, fight))
      throw new Refusal(`${name} has not arrived, so nobody can size it up.`);
    const check = rollCheck(draft, observerId, skill, roll);
    // The unconscious put on no act.
    const act = creature.concealing && creature.hp > 0;
    const bluff = act ? rollCheck(draft, creatureId, 'deception', deception) : null;
    const seen = bluff ? check.total > bluff.total : check.total >= identifyDc;
    const against = bluff ? `against Deception: ${bluff.text}` : `DC ${identifyDc}`;
    const detail = `${capital(skill)}: ${check.text}; ${against}`;

    const level = levelOf(creature, draft.rules);
    const words = seen ? `is seen to be ${levelName(level, draft.rules)}` : 'gives nothing away';
    if (seen) {
      // What was last announced of it would otherwise hold again.
      if (creature.shown?.stale)
        draft.campaign.announcements = draft.campaign.announcements.filter(
          (said) => said.creatureId !== creatureId,
        );
      creature.shown = { level, stale: false };
    }
    const told = `${publicNameOf(creature)} ${words}`;
    draft.log({ tone: 'announcement', text: `${name} ${words}`, detail, told });
    draft.notify('announcement', creature, `${told}.`);
    return `sizing up ${name}`;
  },
} satisfies Partial<Commands>;
