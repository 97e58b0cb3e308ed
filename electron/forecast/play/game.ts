import { offeredLocations } from '@shared/rules/injuries/injury-effects';
import { openQuestions } from '@shared/rules/questions';
import type { Command } from '@shared/schema/command';
import type { Answer, CreatureQuestion } from '@shared/schema/question';
import { Simulation } from '../../engine/core/simulation';

/** A simulation with a stand-in for the DM, who accepts every offer and lets the app roll. */
export class Game extends Simulation {
  run(command: Command): void {
    this.play(command);
    while (this.campaign.questions.length > 0) {
      const [question] = openQuestions(this.campaign.questions);
      if (!question) return;
      this.play({ type: 'answer', questionId: question.id, answer: this.answerTo(question) });
    }
  }

  private answerTo({ kind }: CreatureQuestion): Answer {
    if (kind !== 'location') return {};
    const locations = offeredLocations(this.rules);
    const locationId = locations[this.dice.roll(locations.length) - 1]?.id ?? '';
    return { place: { locationId, side: this.dice.roll(2) === 1 ? 'left' : 'right' } };
  }
}
