import { expect } from './app';

/** Opens the Library screen of a new campaign. */
export async function openLibrary(app) {
  const { page } = app;
  await app.ask('campaigns.create', { name: 'Fenmarch' });
  await page.getByRole('button', { name: 'Library' }).first().click();
  const editor = page.getByRole('dialog');
  const library = {
    page,
    editor,
    search: page.getByRole('combobox', { name: /^Search / }),
    rows: page.getByRole('listbox').getByRole('option'),
    statBlock: page.getByRole('region', { name: 'Stat block' }),
    preview: editor.getByRole('region', { name: 'Preview' }),
    field: (label) => editor.getByLabel(label, { exact: true }),
    button: (name) => page.getByRole('button', { name, exact: true }),
    unfold: (title) => editor.locator('summary', { hasText: title }).click(),
  };
  await expect(library.search).toBeFocused();
  return library;
}
