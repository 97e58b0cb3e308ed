import { toJsonSchema } from '@valibot/to-json-schema';
import { expect, test } from 'vitest';
import { WoundkeeperFile } from '@shared/schema/file';

const exported = Object.values(import.meta.glob('../../shared/schema/*.ts', { eager: true }))
  .flatMap(Object.entries)
  .filter(([, value]) => value?.kind === 'schema');

/** Every schema that the file's is made of. */
function partsOf(value, found = new Set()) {
  if (typeof value !== 'object' || !value || found.has(value)) return found;
  found.add(value);
  for (const part of Object.values(value)) partsOf(part, found);
  return found;
}

const parts = partsOf(WoundkeeperFile);
const definitions = Object.fromEntries(
  exported.filter(([, schema]) => schema !== WoundkeeperFile && parts.has(schema)),
);

/** The converter has no form for a record whose keys come from a list. */
function overrideSchema({ valibotSchema: { type, key, value } }) {
  if (type !== 'record' || key.type !== 'picklist') return;
  const { $schema, ...additionalProperties } = toJsonSchema(value);
  return { type: 'object', propertyNames: { enum: key.options }, additionalProperties };
}

test('the published JSON Schema is the one that imports are checked by (-u writes it afresh)', async () => {
  // JSON Schema cannot say that a text is valid dice notation.
  const { $schema, ...rest } = toJsonSchema(WoundkeeperFile, {
    definitions,
    ignoreActions: ['check'],
    overrideSchema,
  });
  const text = JSON.stringify({ $schema, title: 'Woundkeeper file', ...rest }, null, 2);
  await expect(`${text}\n`).toMatchFileSnapshot('../../docs/woundkeeper.schema.json');
});
