import type { BookChoice } from '@shared/rules/books';
import { current } from '../../current.svelte';

/** The open campaign's edition and books. No other change of its rules wakes a reader. */
class CurrentBookChoice {
  readonly #json = $derived(
    JSON.stringify(current.status === 'open' ? current.rules : { edition: '2014' }, [
      'edition',
      'books',
    ]),
  );
  readonly value: BookChoice = $derived(JSON.parse(this.#json));
}

export const bookChoice = new CurrentBookChoice();
