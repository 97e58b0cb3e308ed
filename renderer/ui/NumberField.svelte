<script lang="ts">
  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    small?: boolean;
    /** Gets a whole number within range. An emptied field, or false for a refusal, puts it back. */
    onchange: (value: number) => unknown;
  }

  const { label, value, min, max, small = false, onchange }: Props = $props();

  async function commit({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const typed = Math.round(field.valueAsNumber);
    const next = Number.isNaN(typed) ? value : Math.max(min, Math.min(max, typed));
    field.valueAsNumber = next;
    if (next !== value && (await onchange(next)) === false) field.valueAsNumber = value;
  }
</script>

<input class={{ small }} type="number" aria-label={label} {value} {min} {max} onchange={commit} />
