import { flushSync, mount, unmount } from 'svelte';
import type { Leaf } from './model';
import Leaves from './parts/Leaves.svelte';
import blockStyles from './blocks.css?inline';
import pageStyles from './pages.css?inline';

const styles = new CSSStyleSheet();
styles.replaceSync(pageStyles + blockStyles);

/** In millimetres. */
export interface Size {
  width: number;
  height: number;
}

/** Draws into a shadow root, so that no style of the surrounding page reaches the paper. */
export function draw(host: HTMLElement, leaves: Leaf[], size: Size) {
  const target = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  target.adoptedStyleSheets = [styles];
  const component = mount(Leaves, { target, props: { leaves, ...size } });
  flushSync();
  return { root: target, remove: () => void unmount(component) };
}
