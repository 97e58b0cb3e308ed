import { Refusal } from '@shared/refusal';
import { offeredLocations } from '@shared/rules/injuries/injury-effects';
import type { Campaign } from '@shared/schema/campaign';
import type { Location, Rules } from '@shared/schema/rules';
import { defaultRules } from '@shared/tables/default-rules';
import { withoutUndefined } from '../core/without-undefined';
import type { Commands } from '../core/handlers';
import { requireStoppedClock } from '../time/guards';
import type { Draft } from '../core/draft';

export const newCampaign = (name: string): Campaign => ({
  name,
  rules: defaultRules,
  clock: 8 * 60,
  serial: 0,
  creatures: {},
  encounters: {},
  history: {},
  openEncounterId: null,
  questions: [],
  notices: [],
  announcements: [],
  lastHit: null,
  report: null,
});

/** A location that was left out while an injury, or one on its way, lies there is retired instead. */
function keepLocationsInUse({ campaign }: Draft, locations: Location[]): Location[] {
  const places = [
    ...Object.values(campaign.creatures).flatMap(({ injuries }) => injuries.map((i) => i.place)),
    ...campaign.questions.map((q) => ('place' in q ? q.place : 'blow' in q ? q.blow.place : null)),
  ].map((place) => place?.locationId);
  const missing = campaign.rules.locations.filter(
    ({ id }) => places.includes(id) && !locations.some((kept) => kept.id === id),
  );
  return [...locations, ...missing.map((location) => ({ ...location, retired: true }))];
}

export const campaignCommands = {
  renameCampaign(draft, { name }) {
    draft.campaign.name = name.trim();
    return 'renaming the campaign';
  },

  setRules(draft, command) {
    const rules = { ...draft.rules, ...withoutUndefined(command.rules) } as Rules;
    if (command.rules.locations) rules.locations = keepLocationsInUse(draft, rules.locations);
    if (offeredLocations(rules).length === 0) throw new Refusal('Keep at least one location.');
    const ids = rules.locations.map(({ id }) => id);
    if (new Set(ids).size < ids.length) throw new Refusal('Two locations share an id.');
    // New rules may lower a maximum or end concentration.
    for (const { id, exhaustion, concentration } of Object.values(draft.campaign.creatures))
      if (exhaustion > 0 || concentration !== null) draft.creature(id);
    draft.campaign.rules = rules;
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
    return `rolling ${dice}`;
  },
} satisfies Partial<Commands>;
