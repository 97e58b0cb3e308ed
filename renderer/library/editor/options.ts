import { challengeRatings, crText } from '@shared/rules/challenge';
import { levelName } from '@shared/rules/injuries/levels';
import type { Rules } from '@shared/schema/rules';
import type { LevelTrigger } from '@shared/schema/stat-block';
import { hitDieSizes } from '@shared/vocabulary';
import { capital } from '@shared/words';

export type Options = [value: string, text: string][];

export const optionsOf = (values: readonly string[]): Options =>
  values.map((value) => [value, capital(value)]);

export const dieOptions: Options = hitDieSizes.map((die) => [`${die}`, `d${die}`]);
export const crOptions: Options = challengeRatings.map((cr) => [`${cr}`, crText(cr)]);

const hurtLevels: LevelTrigger['level'][] = ['bloodied', 'wounded', 'critical', 'dying'];
export const levelOptions = (rules: Rules): Options =>
  hurtLevels.map((level) => [level, levelName(level, rules)]);
