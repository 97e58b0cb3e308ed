import type { Glossary, Spell } from '@shared/ipc/library';
import { chosenBooks } from '@shared/rules/books';
import type { BookChoice } from '@shared/rules/books';
import { builtInBook } from '@shared/tables/books';
import { spellKey } from '@shared/words';
import { bookStore } from './books/downloaded';
import { conditionEntries } from './conditions';
import { glossary } from './glossary';

/** Where a campaign looks for a spell: its edition's books, then SRD 5.1, then its other books. */
async function booksWithSpells(choice: BookChoice) {
  const chosen = chosenBooks(choice);
  const own = chosen.filter(({ edition }) => edition === choice.edition);
  return Promise.all(
    [...new Set([...own, builtInBook, ...chosen])].map(async (book) => ({
      source: book.title,
      spells:
        book === builtInBook
          ? glossary.spells
          : ((await bookStore.get(book.key)).book?.spells() ?? []),
    })),
  );
}

/** With one spell of each name, as the campaign would cast it. */
export async function glossaryFor(choice: BookChoice): Promise<Glossary> {
  const found = new Map<string, Spell>();
  for (const { source, spells } of (await booksWithSpells(choice)).reverse())
    for (const spell of spells) found.set(spellKey(spell.name), { ...spell, source });
  return { spells: [...found.values()], conditions: conditionEntries(choice) };
}
