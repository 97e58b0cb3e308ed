import type { StatBlock } from '../../schema/stat-block';
import { characterFeatures } from '../../tables/character-features';
import { modifiersText } from '../../tables/modifier-text';
import { abilityNames } from '../../vocabulary';
import { listed } from '../../words';
import { classLevel, classSaves, savesOfClass } from '../statistics';
import { countsOwnAura, ownAura } from './auras';
import { isSwitchedOn } from './sources';

export interface Assumption {
  /** Its key among the stat block's switches. */
  id: string;
  name: string;
  text: string;
  on: boolean;
}

/** All that follows from a sheet's class, level and species, switched on or not. */
export function assumptionsOf(stats: StatBlock, revised: boolean): Assumption[] {
  const saves = savesOfClass(stats).map((ability) => abilityNames[ability]);
  const saveName = classLevel(stats, 'monk') >= 14 ? 'Diamond Soul' : 'Saves of its class';
  const switchable = (id: string, name: string, text: string) => ({
    id,
    name,
    text,
    on: isSwitchedOn(stats, id),
  });
  const all = saves.length
    ? [switchable(classSaves, saveName, `Proficient in ${listed(saves)} saves`)]
    : [];
  for (const { id, name, has, modifiers, aura } of characterFeatures) {
    const text = has(stats) ? modifiersText(modifiers(stats, revised)) : '';
    if (text) all.push(switchable(id, name, aura ? `${text}, for allies near it` : text));
    if (text && aura)
      all.push({
        id: ownAura,
        name: 'Its aura on its own saves',
        text: 'Leave it off if the saves above hold it already',
        on: countsOwnAura(stats),
      });
  }
  return all;
}
