import Dices from '@lucide/svelte/icons/dices';
import HeartPulse from '@lucide/svelte/icons/heart-pulse';
import Swords from '@lucide/svelte/icons/swords';
import Tag from '@lucide/svelte/icons/tag';
import Zap from '@lucide/svelte/icons/zap';
import AddMode from './AddMode.svelte';
import ConditionMode from './ConditionMode.svelte';
import FormMode from './FormMode.svelte';
import HealMode from './HealMode.svelte';
import HitMode from './hit/HitMode.svelte';
import MissMode from './hit/MissMode.svelte';
import RollMode from './RollMode.svelte';
import UseMode from './use/UseMode.svelte';

/** What a line does, by its first character. A line that starts with a digit is a hit. */
export const modes = {
  '-': {
    Component: HitMode,
    verb: 'Deal damage',
    label: 'Damage',
    hint: 'Try “14f” for fire, “14 c” for row c',
    Icon: Swords,
  },
  '+': {
    Component: HealMode,
    verb: 'Heal',
    label: 'Heal',
    hint: 'Try “+8 c” for row c, or “+2d4+2”',
    Icon: HeartPulse,
  },
  '.': {
    Component: ConditionMode,
    verb: 'Give a condition',
    label: 'Condition',
    hint: 'Try “.po3 c”: row c, poisoned 3 rounds',
    Icon: Tag,
  },
  '=': {
    Component: RollMode,
    verb: 'Roll dice',
    label: 'Dice',
    hint: 'Try “=2d6+3” or “=4d6kh3”',
    Icon: Dices,
  },
  '/': {
    Component: AddMode,
    verb: 'Add a creature',
    hint: 'Try “/4gob”, “/4gob @3” or “/Thug 30hp”',
    label: '',
    Icon: null,
  },
  '>': {
    Component: FormMode,
    verb: 'Change form (Wild Shape)',
    hint: 'Try “>brown bear”; ↑ and ↓ choose',
    label: '',
    Icon: null,
  },
  ',': {
    Component: UseMode,
    verb: 'Use an action, or cast a spell',
    hint: 'Try “,bite c”; ↑ and ↓ choose',
    label: 'Action',
    Icon: Zap,
  },
};

const missMode = { Component: MissMode, hint: 'Type the right attack roll, or the right row' };

/** The mode of a line, and what that mode reads of it. */
export function modeOf(text: string, amendsMiss: boolean) {
  if (amendsMiss) return { mode: missMode, text };
  const sign = text.charAt(0);
  return Object.hasOwn(modes, sign)
    ? { mode: modes[sign as keyof typeof modes], text: text.slice(1) }
    : { mode: modes['-'], text };
}
