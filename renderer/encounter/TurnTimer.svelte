<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';

  /** It starts again whenever `turn` changes. */
  const { seconds, turn }: { seconds: number; turn: string } = $props();

  /** It stops here, since a fight can be left open until next week. */
  const mostOver = 59 * 60 + 59;

  let left = $state(0);

  $effect(() => {
    void turn;
    const end = Date.now() + seconds * 1000;
    left = seconds;
    const ticking = setInterval(
      () => (left = Math.max(-mostOver, Math.round((end - Date.now()) / 1000))),
      1000,
    );
    return () => clearInterval(ticking);
  });
</script>

<span class={['chip', { injury: left <= 0 }]} role="timer" aria-label="Turn timer">
  <Timer size={13} />
  {left < 0 ? '+' : ''}{Math.floor(Math.abs(left) / 60)}:{String(Math.abs(left) % 60).padStart(
    2,
    '0',
  )}
</span>
