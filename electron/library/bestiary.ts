import type { StatBlock } from '@shared/schema/stat-block';
import json from '../../generated/bestiary.json?raw';

/** The SRD's monsters by id, such as `srd.goblin`. It is large: load it with `import()`. */
export const bestiary: ReadonlyMap<string, StatBlock> = new Map(Object.entries(JSON.parse(json)));
