import { isWorse, levelOf } from '@shared/rules/injuries/levels';
import { publicNameOf, withName } from '@shared/rules/names';
import { isCharacter, runningFightOf } from '@shared/rules/roster';
import type { Creature } from '@shared/schema/creature';
import type { InjuryLevel } from '@shared/vocabulary';
import type { Scene } from '../../core/draft';
import { improvingLines, worseningLines } from './lines';

const keptAnnouncements = 8;

function announce(scene: Scene, creature: Creature, level: InjuryLevel, worse: boolean): void {
  const lines = (worse ? worseningLines : improvingLines)[level];
  const { announcements, serial } = scene.campaign;
  const fresh = lines.filter((line) => !announcements.some((said) => said.line === line));
  const choices = fresh.length ? fresh : lines;
  const line = choices[serial % choices.length] ?? '';
  const added = { id: scene.newId('a'), creatureId: creature.id, line };
  scene.campaign.announcements = [...announcements, added].slice(-keptAnnouncements);
  creature.shown = { level, stale: false };
  const text = withName(line, publicNameOf(creature));
  scene.notify('announcement', creature, text);
  scene.log({ tone: 'announcement', text, told: text });
}

/** Once per command, for each creature whose level it changed. A rest announces nothing. */
export function noteLevelChanges(scene: Scene, quiet: boolean): void {
  const fight = runningFightOf(scene.campaign);
  for (const [id, before] of scene.levelsBefore) {
    if (!scene.campaign.creatures[id]) continue;
    const creature = scene.creature(id);
    const level = levelOf(creature, scene.rules);
    if (level === before) continue;
    if (creature.shown) creature.shown.stale = true;
    const inSight =
      !creature.hidden && (isCharacter(creature) || (fight && creature.seats[fight.id]));
    if (scene.rules.announce && inSight && !creature.concealing && !quiet)
      announce(scene, creature, level, isWorse(level, before));
  }
}
