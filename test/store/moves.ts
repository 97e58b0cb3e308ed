import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { seededDice } from '../engine/game';
import { randomCommands, unlessRefused } from '../engine/random-play';

/** Each call commits one random command, undo or redo. A seed always gives the same ones. */
export function moves(db, id, seed) {
  const current = new OpenCampaign(db, id, seededDice(seed));
  const next = randomCommands(seed);
  const roll = seededDice(seed + 1);
  const tryOne = () => {
    const face = roll(10);
    if (face > 2) return current.run(next(current.campaign));
    return face === 1 ? current.undo() : current.redo();
  };
  return () => {
    while (!unlessRefused(tryOne));
  };
}
