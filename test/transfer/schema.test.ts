import { toJsonSchema } from '@valibot/to-json-schema';
import { expect, test } from 'vitest';
import { Count, Id, Line, Name } from '@shared/schema/basics';
import { Campaign } from '@shared/schema/campaign';
import { Condition, NewCondition } from '@shared/schema/condition';
import { Creature, Seat } from '@shared/schema/creature';
import { Encounter } from '@shared/schema/encounter';
import { WoundkeeperFile } from '@shared/schema/file';
import { ChartInjury, Injury, Place, Wound } from '@shared/schema/injury';
import { LogStep } from '@shared/schema/log';
import { Modifier } from '@shared/schema/modifier';
import { Question } from '@shared/schema/question';
import { Location, Rules } from '@shared/schema/rules';
import { Defense, Feature, StatBlock } from '@shared/schema/stat-block';

// prettier-ignore
const definitions = {
  Campaign, Rules, Location, Modifier, Creature, Seat, StatBlock, Feature, Defense, Injury,
  ChartInjury, Place, Wound, Condition, NewCondition, Encounter, Question, LogStep,
  Id, Name, Line, Count,
};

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
