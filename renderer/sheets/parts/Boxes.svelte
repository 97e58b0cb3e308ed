<script lang="ts">
  import type { Track } from '../boxes';

  const { track, name }: { track: Track; name: 'severity' | 'duration' | 'weeks' } = $props();
</script>

<div class="track {name}">
  {#each track.filled as filled, index (index)}
    <span class={['box', { filled }]}>{name === 'weeks' || filled ? '' : index + 1}</span>
  {/each}
  <b class="beside">{track.beside}</b>
</div>
