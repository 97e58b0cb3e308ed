<script lang="ts">
  import ModifierEditor from './ModifierEditor.svelte';
  import { effectKey } from '@shared/rules/effects/named';
  import type { Condition } from '@shared/schema/condition';
  import { isSrdCondition } from '@shared/tables/conditions';
  import { current, run } from '../current.svelte';
  import { toast } from '../ui/toasts.svelte';

  const { creatureId, condition }: { creatureId: string; condition: Condition } = $props();

  const { id: conditionId, name, modifiers = [] } = $derived(condition);
  const others = $derived(
    (current.rules.effects ?? []).filter((effect) => effectKey(effect.name) !== effectKey(name)),
  );

  async function keep() {
    const effects = [...others, { name, modifiers, concentration: condition.sustained }];
    if (await run({ type: 'setRules', rules: { effects } }))
      toast(`Type .${name} to give it again.`);
  }
</script>

<div class="stack">
  <ModifierEditor
    endable
    {modifiers}
    onchange={(changed) =>
      run({ type: 'editCondition', creatureId, conditionId, modifiers: changed })}
  />
  {#if !isSrdCondition(name)}<div>
      <button class="small" onclick={keep}>Keep it by name for this campaign</button>
    </div>{/if}
</div>
