import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

type Shape = [tag: string, attributes: Record<string, string>];

const shapeMarkup = ([tag, attributes]: Shape) =>
  `<${tag} ${Object.entries(attributes)
    .map(([name, value]) => `${name}="${value}"`)
    .join(' ')} />`;

/** Lucide's components build an icon shape by shape whenever it is drawn. Markup is only cloned. */
export const iconsAsMarkup: Plugin = {
  name: 'icons-as-markup',
  enforce: 'pre',
  load: {
    filter: { id: /@lucide\/svelte\/dist\/icons\/[\w-]+\.svelte$/ },
    handler(id) {
      const [, shapes = ''] = /"node": (\[.*\]\])/.exec(readFileSync(id, 'utf8')) ?? [];
      return `<script>const { size = 24, 'aria-label': label } = $props();</script>
        <svg class="lucide" width={size} height={size} aria-label={label} aria-hidden={!label}
          viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2"
          stroke-linecap="round" stroke-linejoin="round"
        >${(JSON.parse(shapes) as Shape[]).map(shapeMarkup).join('')}</svg>`;
    },
  },
};
