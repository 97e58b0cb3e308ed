<script lang="ts">
  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    small?: boolean;
    /** Gets a whole number within range. An emptied field goes back to what it held. */
    onchange: (value: number) => unknown;
  }

  const { label, value, min, max, small = false, onchange }: Props = $props();

  function commit({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const typed = Math.round(field.valueAsNumber);
    const next = Number.isNaN(typed) ? value : Math.max(min, Math.min(max, typed));
    field.valueAsNumber = next;
    if (next !== value) onchange(next);
  }
</script>

<input class={{ small }} type="number" aria-label={label} {value} {min} {max} onchange={commit} />
