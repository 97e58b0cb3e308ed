import { editedIn } from '@shared/rules/edited';
import type { Campaign } from '@shared/schema/campaign';
import type { Command } from '@shared/schema/command';
import { dismissSummons } from '../actions/summons';
import type { Dice } from './dice';
import { Draft } from './draft';
import { carryOut } from './play';
import { settleQuestions } from './questions';

/**
 * Plays command after command on one working copy, by the same rules as `play`. It keeps nothing
 * that only a reader needs: no log, no notes for the players, and no state to undo to. So it cannot
 * go on after a Refusal.
 */
export class Simulation extends Draft {
  /** The campaign as it began, if anyone in it was summoned. */
  private readonly summoning: Campaign | undefined;

  constructor(campaign: Campaign, dice: Dice) {
    super(campaign, dice, campaign.serial, false);
    if (Object.values(campaign.creatures).some(({ summoned }) => summoned))
      this.summoning = campaign;
  }

  /** Forgets every other creature, and every encounter. */
  keepOnly(ids: string[]): void {
    const creatures = Object.fromEntries(ids.map((id) => [id, this.look(id)]));
    Object.assign(this.campaign, { creatures, encounters: {}, openEncounterId: null, notices: [] });
    this.touched.set('creatures', editedIn(creatures));
    for (const id of ids) editedIn(creatures).add(id);
  }

  play(command: Command): void {
    this.campaign.serial++;
    this.counts.clear();
    carryOut(this, command);
    do settleQuestions(this);
    while (this.summoning && dismissSummons(this, this.summoning));
  }
}
