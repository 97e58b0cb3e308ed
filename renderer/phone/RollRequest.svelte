<script lang="ts">
  import type { PhoneAnswer, PhoneView } from '@shared/phone';

  interface Props {
    ask: NonNullable<PhoneView['ask']>;
    /** Resolves to whether it was taken. */
    send: (answer: PhoneAnswer) => Promise<boolean>;
  }

  const { ask, send }: Props = $props();

  /** One roll can follow another at once, and a double tap must not answer both. */
  const settlingMs = 500;

  /** A larger die, such as a d100, is typed. Its 00 is its highest face. */
  const mostButtons = 20;
  const tapped = $derived(ask.sides <= mostButtons);

  let faces = $state.raw<number[]>([]);
  let busy = $state(true);

  $effect(() => {
    const timer = setTimeout(() => (busy = false), settlingMs);
    return () => clearTimeout(timer);
  });

  async function answer(): Promise<void> {
    busy = true;
    busy = await send({ ticket: ask.ticket, faces: faces.length ? faces : undefined });
  }
</script>

<section class="card stack" aria-label="Your roll">
  <div role="alert">
    <h2>{ask.name}</h2>
    <p>
      {ask.how}
      {tapped ? 'Tap' : 'Type'}
      {ask.several ? 'each die' : 'what it shows'}, with no bonus.
    </p>
  </div>
  {#if tapped}<div class="faces figures" role="group" aria-label="What the die shows">
      {#each { length: ask.sides }, index (index)}
        {const face = index + 1}
        <button
          aria-pressed={ask.several ? undefined : faces[0] === face}
          onclick={() => (faces = ask.several ? [...faces, face] : [face])}
        >
          {face}
        </button>
      {/each}
    </div>{:else}<input
      aria-label="What the dice show"
      inputmode={ask.several ? 'text' : 'numeric'}
      oninput={({ currentTarget }) =>
        (faces = currentTarget.value.match(/\d+/g)?.map((face) => Number(face) || ask.sides) ?? [])}
    />{/if}
  <div class="send">
    {#if tapped && faces.length}<button onclick={() => (faces = [])}>Clear</button>{/if}
    <button class="primary grow" disabled={busy} onclick={answer}>
      {faces.length ? `Send ${faces.join(', ')}` : 'Roll for me'}
    </button>
  </div>
</section>

<style>
  section {
    border-color: var(--accent);
    box-shadow: inset 0 3px var(--accent);
  }
  .faces {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 6px;
  }
  button,
  input {
    min-height: 46px;
    font-size: 18px;
    font-weight: 600;
    white-space: normal;
  }
  .faces button {
    padding: 0;
    white-space: nowrap;
  }
  .faces [aria-pressed='true'] {
    border-width: 3px;
  }
  .send {
    display: flex;
    gap: 6px;
  }
</style>
