<script lang="ts">
  import { credits, emblemAttribution, srdAttribution } from '@shared/tables/credits';
</script>

<ul class="bare">
  {#each Object.values(credits) as credit (credit)}<li>{credit}</li>{/each}
</ul>
{#each [...srdAttribution, emblemAttribution] as text (text)}<p class="note">{text}</p>{/each}
