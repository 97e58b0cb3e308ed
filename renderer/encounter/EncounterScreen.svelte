<script lang="ts">
  import { table } from '../table.svelte';
</script>

<h1>{table.campaign.name}</h1>
