import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openEncounterOf, rosterOf } from '@shared/rules/roster';
import { newCampaign } from '../../electron/engine/campaign/campaign';
import { bestiary } from '../../electron/library/bestiary';
import { sampleParty } from '../../electron/sample/party';
import { insertCampaign } from '../../electron/store/campaigns';
import { closing, databaseFile, openDatabase } from '../../electron/store/database';
import { LibraryStore, newEntry } from '../../electron/store/library';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { seededDice } from '../engine/game';
import { playOn } from './long-play';

export const campaignName = 'Benchmark';

/** Sixteen, so that with the party every fight has the same first twenty rows. */
const foes = `ogre troll mage owlbear adult-red-dragon bandit-captain wight hill-giant
  gladiator lich dire-wolf manticore veteran ghast stone-golem young-green-dragon`
  .split(/\s+/)
  .map((name) => bestiary.get(`srd.${name}`));

function startFight(current, size) {
  current.run({ type: 'createEncounter' });
  const monsters = size - rosterOf(current.campaign).length;
  for (const [index, stats] of foes.entries())
    current.run({
      type: 'addCreatures',
      stats,
      count: Math.ceil((monsters - index) / foes.length),
    });
  const copyOf = (id) => current.campaign.creatures[id].copy ?? 1;
  const mixed = openEncounterOf(current.campaign).order.toSorted((a, b) => copyOf(a) - copyOf(b));
  for (const [index, creatureId] of mixed.entries())
    current.run({ type: 'setInitiative', creatureId, initiative: (1500 - index) / 50 });
  current.run({ type: 'startFight' });
  if (openEncounterOf(current.campaign).order.length !== size)
    throw new Error('A miscounted fight');
}

const epithets = 'Ashen Bog Cave Dread Elder Frost Grave Hollow Iron Jade'.split(' ');

/** Variants of the SRD's monsters. */
export function homebrew(count) {
  const originals = [...bestiary.values()];
  return Array.from({ length: count }, (_, index) => {
    const stats = originals[index % originals.length];
    const epithet = epithets[Math.floor(index / originals.length)] ?? `Lesser ${index}`;
    return { ...stats, name: `${epithet} ${stats.name}`, source: 'Homebrew' };
  });
}

const tenEffects =
  'Bless,Bane,Haste,Shield of Faith,Mage Armor,Barkskin,Blur,Faerie Fire,Stoneskin,poisoned';

function giveEffects(current) {
  const targetIds = openEncounterOf(current.campaign).order;
  for (const name of tenEffects.split(','))
    current.run({ type: 'addCondition', targetIds, condition: { name, sustained: false } });
  if (targetIds.some((id) => current.campaign.creatures[id].conditions.length < 9))
    throw new Error('The effects were not given');
}

function fill(db, { fight = 20, effects = false, commands = 0, monsters = bestiary.size }) {
  new LibraryStore(db).saveAll(homebrew(monsters - bestiary.size).map(newEntry));
  const current = new OpenCampaign(
    db,
    insertCampaign(db, newCampaign(campaignName)),
    seededDice(1),
  );
  for (const stats of sampleParty()) current.run({ type: 'addCreatures', stats });
  playOn(current, commands);
  startFight(current, fight);
  if (effects) giveEffects(current);
}

/** Returns a function that makes a fresh data folder: a running fight, and what went before it. */
export const seeder = (scratch) => (contents) => {
  const original = join(scratch, `seed ${Object.entries(contents).flat().join(' ')}`);
  if (!existsSync(original))
    closing(openDatabase(databaseFile(original)), (db) => {
      // One commit for the lot, to seed quickly.
      db.transaction(fill)(db, contents);
    });
  const copy = mkdtempSync(join(scratch, 'data-'));
  // Flushed now, or the disk would still be busy with it during the first samples.
  writeFileSync(databaseFile(copy), readFileSync(databaseFile(original)), { flush: true });
  return copy;
};

export const extremes = { small: {}, large: { fight: 1000, monsters: 3000, commands: 10_000 } };
