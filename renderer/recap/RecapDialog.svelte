<script lang="ts">
  import type { Recap } from '@shared/ipc/recap';
  import { settings } from '../settings.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { attempt } from '../ui/toasts.svelte';

  const { onclose }: { onclose: () => void } = $props();

  let sessions = $state.raw<{ session: number; at: number }[]>([]);
  let session = $state<number>();
  // The version that is safe to send comes first.
  let forPlayers = $state(true);
  let recap = $state.raw<Recap>();
  let done = $state('');
  let saving = $state(false);
  const paper = $derived(settings()?.paper ?? 'letter');

  void attempt('recap.sessions').then((result) => {
    if (result.ok) sessions = result.value;
    session = sessions[0]?.session;
  });

  $effect(() => {
    let wanted = true;
    done = '';
    void attempt('recap.get', { session, forPlayers }).then((result) => {
      if (wanted) recap = result.ok ? result.value : undefined;
    });
    return () => (wanted = false);
  });

  async function copy(): Promise<void> {
    if ((await attempt('recap.copy', { session, forPlayers })).ok)
      done = `Copied the ${forPlayers ? 'players’' : 'DM’s'} version.`;
  }

  async function save(): Promise<void> {
    saving = true;
    const result = await attempt('recap.save', { session, forPlayers, paper });
    saving = false;
    if (result.ok && result.value) done = `Saved as ${result.value}`;
  }

  const when = (at: number) =>
    new Date(at).toLocaleString('en-GB', { dateStyle: 'full', timeStyle: 'short' });
</script>

<Dialog title="Session recap" width={720} {onclose}>
  <div class="row">
    <label class="inline">
      <input type="radio" name="version" bind:group={forPlayers} value={true} /> Only what players saw
    </label>
    <label class="inline grow">
      <input type="radio" name="version" bind:group={forPlayers} value={false} /> The DM’s version
    </label>
    {#if sessions.length}
      <select aria-label="Session" bind:value={session}>
        {#each sessions as { session, at } (session)}<option value={session}>
            {when(at)}
          </option>{/each}
      </select>
    {/if}
  </div>
  {#if recap}
    <article class="card stack" aria-label={recap.title}>
      {#if sessions.length === 0}
        <p class="soft">Fights, falls and wounds will be told here once you have played.</p>
      {/if}
      {#each recap.sections as { heading, lines } (heading)}
        <section>
          <h3>{heading}</h3>
          {#each lines as { term, text, indented }, index (index)}
            <p class={{ indented, soft: indented }}>
              {#if term}<b>{term}.</b>{/if}
              {text}
            </p>
          {/each}
        </section>
      {/each}
    </article>
  {/if}
  {#snippet footer()}
    <p class="note grow clip" role="status" title={done}>{done}</p>
    <button type="button" disabled={saving} onclick={save}>Save as PDF</button>
    <button type="button" class="primary" onclick={copy}>Copy</button>
  {/snippet}
</Dialog>

<style>
  article {
    background: var(--raised);
    overflow-wrap: anywhere;
  }
  h3 {
    margin-bottom: 2px;
    color: var(--accent);
  }
  b {
    font-weight: 600;
  }
  .indented {
    margin-left: 16px;
  }
</style>
