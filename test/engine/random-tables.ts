import { tablesOn } from '@shared/rules/injuries/tables';
import { briefUnits, tableTriggers, waitUnits } from '@shared/vocabulary';

/** The weight and the fields of each command about injury tables, for random play. */
export function tableCommands({ campaign, roll, pick, anyone, holding }) {
  const stage = () => ({
    text: pick(['', 'It aches']),
    modifiers: pick([[], [{ kind: 'add', on: 'speed', value: -5 }]]),
    cures: pick([
      {},
      { magic: true, town: true },
      { spellLevel: roll(9), medicine: 12 },
      { wait: { count: roll(2), unit: pick(waitUnits) } },
      { briefWait: { count: 2, dice: '1d4', unit: pick(briefUnits) } },
    ]),
  });
  const ailment = () => ({
    name: pick(['Limp', 'Gash']),
    part: 'leg',
    ...stage(),
    ...(roll(2) === 1 && { worse: { label: 'Infected', ...stage() } }),
  });
  const table = (id) => ({
    id,
    name: `Table ${id}`,
    on: roll(5) > 1,
    triggers: tableTriggers.filter(() => roll(2) === 1),
    who: pick(['characters', 'marked', 'monsters', 'everyone']),
    damageTypes: pick([[], [], ['fire', 'piercing']]),
    ...(roll(3) === 1 && { save: { ability: 'con', dc: 12, halfDamage: true } }),
    dice: pick(['d6', '2d4']),
    repeatWorsens: roll(2) === 1,
    rows: [
      { id: 'a', from: 1, to: 3, ailment: ailment() },
      { id: 'b', from: 4, to: 5, ailment: ailment() },
      { id: 'c', from: 6, to: 7, harmless: true, ailment: ailment() },
    ],
  });
  const own = () => ({ tableId: pick(['t1', 't2']) });
  const anyRow = () => {
    const { id = 'chart', rows = [] } = pick(tablesOn(campaign.rules)) ?? {};
    return { tableId: id, rowId: pick(rows)?.id ?? 'arm' };
  };
  const held = () => holding('tableInjuries');
  return {
    saveTable: [1, () => ({ table: table(own().tableId) })],
    deleteTable: [1, own],
    updateTableInjuries: [1, own],
    rollOnTable: [1, () => ({ ...anyone(), tableId: anyRow().tableId })],
    addTableInjury: [1, () => ({ ...anyone(), ...anyRow(), worse: roll(3) === 1 })],
    addFreeInjury: [1, () => ({ ...anyone(), ailment: ailment() })],
    editTableInjury: [
      1,
      () => ({
        ...held(),
        ...pick([{ worse: true }, { rowId: anyRow().rowId }, { ailment: ailment() }]),
      }),
    ],
    treatByMagic: [1, held],
  };
}
