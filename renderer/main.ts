import { mount } from 'svelte';
import App from './App.svelte';
import { actOnlyOnce } from './app/once';
import { typeInLatin } from './command/latin-typing';
import { current } from './current.svelte';

void current.load();
actOnlyOnce();
addEventListener('keydown', typeInLatin);

// Laying out before these are in would ask the system for stand-ins, hundreds of times over.
const fonts = ['1em "Inter Latin"', '700 1em "Alegreya Latin"'];
await Promise.allSettled(fonts.map((font) => document.fonts.load(font, 'a')));

mount(App, { target: document.body });
