<script lang="ts">
  import icon from '../../build/icons/icon.svg';
  import Dialog from '../ui/Dialog.svelte';
  import { attempt } from '../ui/toasts.svelte';
  import Credits from './Credits.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="About Woundkeeper" width={560} {onclose}>
  <div class="row">
    <img src={icon} alt="" width="64" height="64" />
    <div class="grow">
      <p>An encounter tracker that keeps the books on injuries.</p>
      {#await attempt('app.about') then about}
        {#if about.ok}
          <p class="soft">
            Version {about.value.version} · Electron {about.value.electron} · MIT licence
          </p>
        {/if}
      {/await}
    </div>
  </div>
  <h3>The rules and their authors</h3>
  <Credits />
</Dialog>
