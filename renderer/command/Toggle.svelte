<script lang="ts">
  interface Props {
    label: string;
    on: boolean | undefined;
    /** What to type instead. */
    sign?: string;
    onchange: (on: boolean) => void;
  }

  const { label, on, sign, onchange }: Props = $props();
</script>

<button type="button" class="small" aria-pressed={!!on} onclick={() => onchange(!on)}>
  {label}{#if sign}<kbd aria-hidden="true">{sign}</kbd>{/if}
</button>
