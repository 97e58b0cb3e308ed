import type { Rolldown } from 'vite';

/** The pages that need a module before they can start. None, for one that is loaded later. */
function pagesNeeding(id: string, graph: Rolldown.ChunkingContext): string[] {
  const importers = new Set([id]);
  for (const each of importers)
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  return [...importers].flatMap((each) => /(\w+)\.html$/.exec(each)?.[1] ?? []).sort();
}

/**
 * Left alone, the bundler cuts a page's code wherever a lazy screen shares some of it, and a launch
 * would fetch some seventy files. This keeps together all that the same pages start with.
 */
export const pageChunks: Rolldown.CodeSplittingGroup = {
  debugName: 'pages',
  name: (id, graph) => pagesNeeding(id, graph).join('-') || null,
  test: (id) => !/(\.html|\/main\.ts)$/.test(id),
  includeDependenciesRecursively: false,
};
