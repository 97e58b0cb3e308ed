import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Location } from '@shared/schema/rules';
import { defaultRules } from '@shared/tables/default-rules';
import { defaultLocations } from '@shared/tables/locations';
import {
  addEffect,
  editEffect,
  newLocation,
  removeEffect,
} from '../../renderer/campaign/location-edits';
import { referenceOf, searchReference } from '../../renderer/campaign/reference';
import { ruleGroups } from '@shared/tables/rule-options';
import { effectsInOrder } from '@shared/tables/location-effects';

const [head, , leg] = defaultLocations;
const ids = (location) => effectsInOrder(location).map(({ id }) => id);
const effect = (location, id) => location.effects.find((each) => each.id === id);

test('new locations and effects pass the schema, each with an id of its own', () => {
  const tail = addEffect(addEffect(newLocation('Tail')));
  const edited = addEffect(tail, tail.effects[0]);
  expect(v.is(Location, edited)).toBe(true);
  expect(new Set(ids(edited)).size).toBe(3);
  expect(effectsInOrder(edited).map(({ tier }) => tier)).toEqual([1, 1, 2]);
});

test('a tier’s two choices move together', () => {
  const moved = editEffect(leg, 'leg-2', { tier: 6 });
  expect(ids(moved)).toEqual(['leg-1', 'leg-3', 'leg-4', 'wing-4', 'leg-2', 'wing-2']);
  expect(effect(moved, 'wing-2').tier).toBe(6);
});

test('an effect stops hiding one that has become worse than itself', () => {
  expect(effect(editEffect(head, 'head-1', { tier: 6 }), 'head-5').covers).toEqual([
    'head-2',
    'head-4',
  ]);
});

test('a removed effect leaves no reference behind, and one in use is only retired', () => {
  expect(JSON.stringify(removeEffect(leg, 'leg-2', false))).not.toContain('leg-2');
  expect(JSON.stringify(removeEffect(leg, 'wing-2', false))).not.toContain('wing-2');
  const retired = removeEffect(leg, 'leg-2', true);
  expect(ids(retired)).toEqual(ids(leg).filter((id) => id !== 'leg-2'));
  expect(editEffect(retired, 'leg-2', { retired: undefined })).toEqual(leg);
});

test('the Rules section offers every option', () => {
  const offered = ruleGroups.flatMap(({ options }) => options.map(({ key }) => key));
  expect([...offered, 'treatDc', 'resuscitateDc', 'locations'].sort()).toEqual(
    Object.keys(defaultRules).sort(),
  );
});

test('the reference follows the campaign’s table and options', () => {
  const locations = [editEffect(head, 'head-2', { text: 'Hums a tune' })];
  const found = (query) =>
    searchReference(referenceOf({ ...defaultRules, locations, treatDc: 12 }), query).flatMap(
      ({ rules }) => rules.map(({ title }) => title),
    );
  expect(found('TUNE hums')).toEqual(['Head']);
  expect(found('DC 12 field')).toEqual(['Treatment']);
});
