import type { Glossary } from '@shared/ipc/library';
import json from '../../generated/glossary.json?raw';

/** The SRD's spells and conditions. It is large: load it with `import()`. */
export const glossary: Glossary = JSON.parse(json);
