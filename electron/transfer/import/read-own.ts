import { Refusal } from '@shared/refusal';
import { isRecurring } from '@shared/rules/roster';
import { check } from '@shared/schema/check';
import { fileVersion, WoundkeeperFile } from '@shared/schema/file';
import type { Excerpt } from '@shared/schema/file-excerpt';
import { defaultRules } from '@shared/tables/default-rules';
import { upgradeFile } from '@shared/upgrades/upgrade';
import { emptyExcerpt } from './importable';
import type { Importable } from './importable';
import { inOrderMade } from './record-order';
import { checkCampaign, checkExcerpt, checkRules, damaged } from './references';

type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;
const mostFieldsListed = 100;

/** The paths of the fields that were given, and that the schema did not keep. */
function unknownFields(given: Branch, kept: Branch, path = '', found: string[] = []): string[] {
  for (const key in given) {
    const value = given[key];
    const twin = kept[key];
    if (!Object.hasOwn(kept, key)) found.push(path + key);
    else if (isBranch(value) && isBranch(twin)) unknownFields(value, twin, `${path}${key}.`, found);
  }
  return found;
}

function skippedFields({ $schema: _hint, ...given }: Branch, kept: Branch): Importable['skipped'] {
  const paths = unknownFields(given, kept);
  const names = paths.slice(0, mostFieldsListed).map((path) => `the field ${path.slice(0, 200)}`);
  if (paths.length > names.length) names.push(`${paths.length - names.length} more fields`);
  return names.map((name) => ({ name, reason: 'This version of Woundkeeper does not know it.' }));
}

function parsed(value: Branch): WoundkeeperFile {
  if (typeof value.version === 'number' && value.version > fileVersion)
    throw new Refusal(
      `This file was saved by a newer Woundkeeper (file format ${value.version}; this one reads ` +
        `up to ${fileVersion}). Install the newer version to import it.`,
    );
  const result = check(WoundkeeperFile, value);
  if (result.fault) throw damaged(`${result.fault.keys.join('.')} ${result.fault.problem}`);
  return result.output;
}

function checked(excerpt: Excerpt): Excerpt {
  checkExcerpt(excerpt, defaultRules.locations);
  return excerpt;
}

function contentsOf(file: WoundkeeperFile): Partial<Importable> {
  if (file.kind === 'creature') return { library: [file.stats] };
  if (file.kind === 'rules') {
    checkRules(file.rules);
    return { rules: file.rules };
  }
  if (file.kind === 'campaign') {
    const { campaign, log, library } = file;
    checkCampaign(campaign, log);
    return { whole: { campaign: inOrderMade(campaign), log }, library };
  }
  const { history, questions, locations, portraits } = file;
  const rest = { history, questions, locations, portraits };
  if (file.kind === 'encounter')
    return {
      excerpt: checked({ encounters: [file.encounter], creatures: file.creatures, ...rest }),
    };
  if (!isRecurring(file.character)) throw damaged('its character is a monster');
  return { excerpt: checked({ encounters: [], creatures: [file.character], ...rest }) };
}

/** Reads a file that Woundkeeper exported, whole or not at all. */
export function readOwn(given: Branch): Importable {
  const value = upgradeFile(given);
  const file = parsed(value);
  return {
    format: `Woundkeeper ${file.kind}`,
    foreign: false,
    library: [],
    excerpt: emptyExcerpt(),
    skipped: skippedFields(value, file),
    ...contentsOf(file),
  };
}
