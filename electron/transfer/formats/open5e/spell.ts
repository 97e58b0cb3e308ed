import type { Spell } from '@shared/ipc/library';
import { Refusal } from '@shared/refusal';
import { capital } from '@shared/words';
import { joined } from '../common/foreign-value';
import type { ForeignValue } from '../common/foreign-value';
import { fromMarkdown } from '../common/markup';
import { clip } from '../common/stat-block-text';

/** From "action", "bonus-action" or "10minutes". */
const castingTimeOf = (code: string) =>
  code.replace(/[-_]/g, ' ').replace(/^(\d*) ?(?=[a-z])/i, (_, count) => `${count || 1} `);

export function readOpen5eSpell(spell: ForeignValue): Spell {
  const line = (...paths: string[]) => clip(spell.text(...paths), 2000);
  const level = spell.number('level') ?? NaN;
  if (!line('name') || !Number.isInteger(level) || level < 0 || level > 9)
    throw new Refusal('It has no name, or no level from 0 to 9.');
  const material = line('material_specified')
    .replace(/^\w/, (first) => first.toLowerCase())
    .replace(/\.$/, '');
  const higher = spell.text('higher_level');
  const text = joined(
    [spell.text('desc'), higher && (level ? `At Higher Levels. ${higher}` : higher)],
    '\n',
  );
  return {
    name: clip(line('name'), 200),
    level,
    school: line('school.name', 'school').toLowerCase(),
    castingTime: joined([castingTimeOf(line('casting_time')), line('reaction_condition')]),
    range: line('range_text'),
    components: joined([
      spell.is('verbal') && 'V',
      spell.is('somatic') && 'S',
      spell.is('material') && (material ? `M (${material})` : 'M'),
    ]),
    duration: spell.is('concentration')
      ? `Concentration, up to ${line('duration')
          .toLowerCase()
          .replace(/^(?:concentration,? )?(?:up to )?/, '')}`
      : capital(line('duration')),
    ritual: spell.is('ritual'),
    classes: spell.list('classes').map((each) => each.text('name') || each.text()),
    text: fromMarkdown(clip(text, 200_000)).replace(/^#+ /gm, '').replace(/^• /gm, '- '),
  };
}
