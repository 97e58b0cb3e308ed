import type { Campaign } from '@shared/schema/campaign';
import { defaultRules } from '@shared/tables/default-rules';
import { withoutUndefined } from '../core/without-undefined';
import { addBareResult } from '../combat/results';
import type { Commands } from '../core/handlers';
import { requireStoppedClock } from '../time/guards';
import { changeRules } from './change-rules';

export const newCampaign = (name: string): Campaign => ({
  name,
  rules: defaultRules,
  clock: 8 * 60,
  serial: 0,
  creatures: {},
  encounters: {},
  history: {},
  pastFights: {},
  pastStatBlocks: {},
  portraits: {},
  openEncounterId: null,
  questions: [],
  notices: [],
  announcements: [],
  results: [],
  report: null,
});

export const campaignCommands = {
  renameCampaign(draft, { name }) {
    draft.campaign.name = name.trim();
    return 'renaming the campaign';
  },

  setRules(draft, { rules }) {
    changeRules(draft, withoutUndefined(rules));
    return 'changing the rules';
  },

  /** Moves the hands only: nothing heals, and nobody comes round any sooner. */
  setClock(draft, { clock }) {
    requireStoppedClock(draft);
    const shift = clock - draft.campaign.clock;
    for (const { id, stable } of Object.values(draft.campaign.creatures))
      if (stable?.wakesAt)
        draft.creature(id).stable = { wakesAt: Math.max(0, stable.wakesAt + shift) };
    draft.campaign.clock = clock;
    return 'setting the clock';
  },

  rollDice(draft, { dice }) {
    const { total, text } = draft.dice.formula(dice);
    draft.log({ tone: 'plain', text: `Rolled ${total}`, detail: text });
    addBareResult(draft, { name: dice, outcome: String(total), working: text });
    return `rolling ${dice}`;
  },
} satisfies Partial<Commands>;
