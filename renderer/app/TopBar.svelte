<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Monitor from '@lucide/svelte/icons/monitor';
  import Search from '@lucide/svelte/icons/search';
  import { clockText } from '@shared/clock';
  import { capital } from '@shared/words';
  import { current } from '../current.svelte';
  import PhonesButton from '../phones-panel/PhonesButton.svelte';
  import { keyText, provideActions, runAction } from '../ui/actions.svelte';
  import CampaignMenu from './CampaignMenu.svelte';
  import { screens, view } from './screens.svelte';
  import UndoButtons from './UndoButtons.svelte';

  const tools = [
    { id: 'players', label: 'Players’ window', key: 'Ctrl+Shift+P', Icon: Monitor },
    { id: 'palette', label: 'Find any action', key: 'Ctrl+K', Icon: Search },
    { id: 'manual', label: 'Help', key: 'F1', Icon: CircleHelp },
  ];

  provideActions(() =>
    screens.map((screen, index) => ({
      id: `screen.${screen}`,
      label: `Go to ${capital(screen)}`,
      words: screen === 'encounter' ? 'encounter fight' : screen,
      group: 'Screens',
      key: `Ctrl+${index + 1}`,
      run: () => (view.screen = screen),
    })),
  );
</script>

<header>
  <CampaignMenu />
  <nav aria-label="Screens">
    {#each screens as screen, index (screen)}
      <button
        class="quiet"
        title={keyText(`Ctrl+${index + 1}`)}
        aria-current={view.screen === screen ? 'page' : undefined}
        onclick={() => (view.screen = screen)}
      >
        {capital(screen)}
      </button>
    {/each}
  </nav>
  <span class="clock soft clip">{clockText(current.campaign.clock)}</span>
  <UndoButtons />
  <PhonesButton />
  {#each tools as { id, label, key, Icon } (id)}
    <button
      class="quiet icon"
      aria-label={label}
      title="{label} ({keyText(key)})"
      onclick={() => runAction(id)}
    >
      <Icon size={17} />
    </button>
  {/each}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 2px;
    height: 44px;
    padding: 0 8px 0 6px;
    border-bottom: 3px double var(--rule);
    contain: strict;
  }
  nav {
    display: flex;
    align-self: stretch;
    margin: 0 auto 0 12px;
  }
  nav button {
    padding: 0 12px;
    border-width: 2px 0;
    border-radius: 0;
    color: var(--ink-soft);
    outline-offset: -2px;
  }
  nav [aria-current] {
    border-bottom-color: var(--accent);
    color: var(--ink);
  }
  /* The phones' buttons take their room from the clock, and then from the campaign's name. */
  .clock {
    flex-shrink: 1000;
    margin: 0 10px;
  }
  header > :global(button:first-child) {
    min-width: 0;
  }
  header > :global(button:not(:first-child)) {
    flex: none;
  }
  @media (width < 1100px) {
    nav button {
      padding: 0 7px;
    }
  }
</style>
