<script lang="ts">
  import { ownStats } from '@shared/rules/forms';
  import type { StatBlock } from '@shared/schema/stat-block';
  import { run, current } from '../current.svelte';
  import { partyView } from './party-view.svelte';

  const { editor } = partyView;
  const creature =
    editor && 'creatureId' in editor ? current.campaign.creatures[editor.creatureId] : undefined;

  async function save(stats: StatBlock) {
    if (creature) return run({ type: 'editCreature', creatureId: creature.id, changes: { stats } });
    const before = current.campaign.creatures;
    if (!(await run({ type: 'addCreatures', stats }))) return false;
    partyView.selectedIds = Object.keys(current.campaign.creatures).filter((id) => !before[id]);
    partyView.page = 'care';
    return true;
  }
</script>

{#await import('../library/editor/StatBlockEditor.svelte') then { default: StatBlockEditor }}
  <StatBlockEditor
    stats={creature && ownStats(creature)}
    kind={editor && 'kind' in editor ? editor.kind : 'character'}
    onsave={save}
    onclose={() => (partyView.editor = null)}
  />
{/await}
