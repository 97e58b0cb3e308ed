<script lang="ts">
  import { credits, srdAttribution } from '@shared/tables/credits';
</script>

<ul class="bare">
  {#each Object.values(credits) as credit (credit)}<li>{credit}</li>{/each}
</ul>
{#each srdAttribution as text (text)}<p class="note">{text}</p>{/each}
