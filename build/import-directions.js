import { dirname, relative, resolve, sep } from 'node:path';
import { root } from './lib/commands.js';

/**
 * The part of the project that a path is in: each folder of the main process, or else a top folder.
 * A file that lies directly in electron/ is part of `electron`.
 */
function partOf(path) {
  const [top, ...rest] = relative(root, path).split(sep);
  return top === 'electron' && rest.length > 1 ? rest[0] : top;
}

/** An ESLint rule. Its option says which other parts each part may import; all may import shared/. */
export const importDirections = {
  meta: { schema: [{ type: 'object' }] },
  create({ filename, options: [mayImport], report }) {
    const from = partOf(filename);
    const allowed = [from, 'shared', ...(mayImport[from] ?? [])];

    function check({ source }) {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const to = partOf(resolve(dirname(filename), source.value));
      if (allowed.includes(to)) return;
      report({
        node: source,
        message: `${from} may not import ${to}: see mayImport in eslint.config.js.`,
      });
    }

    return {
      'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration': check,
    };
  },
};
