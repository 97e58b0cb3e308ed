import { Refusal } from '@shared/refusal';
import { nameKey } from '../transfer/import/names';

/** The one thing of that name among pairs of id and name. */
export function pick(
  kind: 'character' | 'encounter' | 'creature',
  name: string,
  among: [string, string][],
) {
  const [found, another] = among.filter(([, each]) => nameKey(each) === nameKey(name));
  if (another) throw new Refusal(`More than one ${kind} is named “${name}”. Rename one of them.`);
  if (!found) throw new Refusal(`There is no ${kind} named “${name}”.`);
  return { kind, id: found[0] };
}
