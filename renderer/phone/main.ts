import { mount } from 'svelte';
import PhonePage from './PhonePage.svelte';

mount(PhonePage, { target: document.body });
