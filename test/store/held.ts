import { expect } from 'vitest';

/** Only what the old data held: an upgrade may add fields, and add to the end of a list. */
function within(now, old) {
  if (!now || !old || typeof now !== 'object' || typeof old !== 'object') return now;
  if (Array.isArray(old)) return old.map((item, index) => within(now[index], item));
  return Object.fromEntries(Object.keys(old).map((key) => [key, within(now[key], old[key])]));
}

/** Format 2 says the same in other words. */
function restated(_key, old) {
  if (old?.kind === 'acPenalty') return { kind: 'add', on: 'ac', value: -old.value };
  if (old?.kind === 'speedPenalty') return { kind: 'add', on: 'speed', value: -old.value };
  if (old?.kind === 'damageBonus') return { kind: 'add', on: 'damage', value: old.value };
  if (old?.kind === 'acCap') return { kind: 'cap', on: 'ac', value: old.value };
  if (old?.kind === 'bonus') return { ...old, kind: 'add' };
  if (old?.flag === 'halfSpeed') return { kind: 'multiply', on: 'speed', value: 0.5 };
  if (old?.kind === 'chartDie') return { ...old, kind: 'tableDice', tableId: 'chart' };
  if (old?.chartInjuries) {
    const { chartInjuries, ...creature } = old;
    const held = ({ id, result, complicated }) => ({
      id,
      tableId: 'chart',
      rowId: result,
      worse: complicated,
    });
    return { ...creature, tableInjuries: chartInjuries.map(held) };
  }
  if (!old?.parts || !old.condition) return old;
  const { condition, ...blow } = old;
  return { ...blow, conditions: [condition] };
}

/** An export made today has all that one of an older format had. */
export function expectAllHeld(now, { version, ...old }) {
  // An upgrade that has news for the DM takes one serial number.
  expect([0, 1]).toContain(now.campaign.serial - old.campaign.serial);
  // The last hit was there for Amend, which ends at an upgrade or an import.
  const { lastHit: _lastHit, ...campaign } = JSON.parse(JSON.stringify(old.campaign), restated);
  const wanted = { ...old, campaign: { ...campaign, serial: now.campaign.serial } };
  expect(within(now, wanted)).toEqual(wanted);
}
