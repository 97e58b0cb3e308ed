import type { Glossary } from '@shared/ipc/library';
import type { Rules } from '@shared/schema/rules';
import { conditionsOf } from '@shared/tables/conditions';
import { deadlyExhaustion, editions } from '@shared/tables/editions';
import { capital } from '@shared/words';
import { glossary } from './glossary';

/** The bundled texts are 2014's, so any other edition gets the words of the rules that are applied. */
export function conditionEntries({ edition }: Pick<Rules, 'edition'>): Glossary['conditions'] {
  if (edition === '2014') return glossary.conditions;
  const exhaustion = [
    ...editions[edition].exhaustion.map(({ text }, index) => `Level ${index + 1}: ${text}.`),
    `Level ${deadlyExhaustion}: death.`,
    'A long rest removes one level.',
  ];
  return Object.entries({
    ...conditionsOf({ edition }),
    exhaustion: { text: exhaustion.join('\n') },
  })
    .map(([name, { text }]) => ({ name: capital(name), text }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
