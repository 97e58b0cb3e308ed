import { expect } from 'vitest';

/** Only what the old data held: an upgrade may add fields, and add to the end of a list. */
function within(now, old) {
  if (!now || !old || typeof now !== 'object' || typeof old !== 'object') return now;
  if (Array.isArray(old)) return old.map((item, index) => within(now[index], item));
  return Object.fromEntries(Object.keys(old).map((key) => [key, within(now[key], old[key])]));
}

/** An export made today has all that one of an older format had. */
export function expectAllHeld(now, { version, ...old }) {
  // An upgrade that has news for the DM takes one serial number.
  expect([0, 1]).toContain(now.campaign.serial - old.campaign.serial);
  const wanted = { ...old, campaign: { ...old.campaign, serial: now.campaign.serial } };
  expect(within(now, wanted)).toEqual(wanted);
}
