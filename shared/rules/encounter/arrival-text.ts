import type { Seat } from '../../schema/creature';

/** When one who is held back will come. False once it is here. */
export function arrivalText({ waiting, arrives }: Seat, short = false): string | false {
  const when = arrives === 'word' ? 'on your word' : `in round ${arrives}`;
  return !!waiting && (short ? when : `Arrives ${when}`);
}
