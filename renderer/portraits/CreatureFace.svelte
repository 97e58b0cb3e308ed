<script lang="ts">
  import { untrack } from 'svelte';
  import { emblemOf } from '@shared/portraits/emblem';
  import type { Creature } from '@shared/schema/creature';
  import { current } from '../current.svelte';
  import Face from './Face.svelte';

  const { creature }: { creature: Creature } = $props();

  // The picture under an id never changes, so a hit on someone else need not wake this.
  const portraits = () => untrack(() => current.campaign.portraits);
</script>

<Face emblem={emblemOf(creature)} picture={portraits()[creature.portraitId ?? '']?.picture} />
