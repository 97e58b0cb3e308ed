import { openParty } from '../../test/e2e/party-page';

export const campaignName = 'The Toll Bridge';

/** The sample campaign's party after a bad day, on the Party screen. */
export async function woundedParty(app) {
  const party = await openParty(app);
  const { on, run } = party;
  const hurt = (name, hp) => on(name, 'editCreature', { changes: { hp } });
  const wound = (name, locationId, side, severity, duration) =>
    on(name, 'addInjury', { place: { locationId, side }, severity, duration });

  await run({ type: 'renameCampaign', name: campaignName });
  await run({ type: 'setClock', clock: (11 * 24 + 14) * 60 + 5 });
  await hurt('Brannoch', 21);
  await wound('Brannoch', 'armor', undefined, 3, 2);
  await wound('Brannoch', 'leg', 'right', 2, 3);
  await hurt('Mira', 31);
  await wound('Mira', 'head', undefined, 1, 2);
  await hurt('Tamsin', 6);
  await wound('Tamsin', 'arm', 'left', 2, 4);
  await on('Tamsin', 'addTableInjury', { tableId: 'chart', rowId: 'rib', worse: false });
  await hurt('Ilvane', 19);
  await wound('Ilvane', 'eye', 'left', 2, 3);
  return party;
}
