<script lang="ts">
  import type { StatBlock } from '@shared/schema/stat-block';
  import { run, table } from '../current.svelte';
  import { desk } from './party-view.svelte';

  const { editor } = desk;
  const creature =
    editor && 'creatureId' in editor ? table.campaign.creatures[editor.creatureId] : undefined;

  async function save(stats: StatBlock) {
    if (creature) return run({ type: 'editCreature', creatureId: creature.id, changes: { stats } });
    const before = table.campaign.creatures;
    if (!(await run({ type: 'addCreatures', stats }))) return false;
    desk.selectedIds = Object.keys(table.campaign.creatures).filter((id) => !before[id]);
    desk.page = 'care';
    return true;
  }
</script>

{#await import('../library/editor/StatBlockEditor.svelte') then { default: StatBlockEditor }}
  <StatBlockEditor
    stats={creature?.stats}
    kind={editor && 'kind' in editor ? editor.kind : 'character'}
    onsave={save}
    onclose={() => (desk.editor = null)}
  />
{/await}
