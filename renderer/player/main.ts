import { mount } from 'svelte';
import PlayersWindow from './PlayersWindow.svelte';

mount(PlayersWindow, { target: document.body });
