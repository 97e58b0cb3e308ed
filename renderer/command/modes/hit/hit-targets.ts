import type { Hit, HitTarget } from '@shared/schema/hit';
import type { TypedHit } from '../../grammar/read-hit';

/**
 * Whom a line hits, and who saved. Letters say all of that afresh. Without them it hits `otherIds`,
 * and those of an amended hit keep their saves.
 */
export function targetsOfLine(
  typed: TypedHit | null,
  text: string,
  otherIds: string[],
  old?: Hit,
): HitTarget[] {
  const named = typed?.targets.length ? typed.targets : null;
  // No save lessens an attack's own damage, so “half” has to.
  const onlyAttack = !!old?.parts.length && old.parts.every(({ certain }) => certain);
  const mark = onlyAttack && (!old.save || /half/i.test(text)) ? 'halved' : 'saved';
  return (named ?? otherIds.map((id): HitTarget => ({ id }))).map(({ id, saved }) => {
    const was = old?.targets.find((target) => target.id === id);
    const { saved: _saved, halved: _halved, ...unsaid } = was ?? {};
    return { ...(named ? unsaid : was), id, ...((saved ?? typed?.allSaved) && { [mark]: true }) };
  });
}
