<script lang="ts">
  interface Props {
    value: string;
    maxlength: number;
    /** Not needed inside a label. */
    label?: string;
    /** What an empty field stands for. Without it, an emptied field goes back to what it held. */
    placeholder?: string;
    /** False, for a refusal, puts back what it held. */
    onchange: (value: string) => unknown;
  }

  const { value, maxlength, label, placeholder, onchange }: Props = $props();

  async function commit({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    field.value = field.value.trim() || (placeholder ? '' : value);
    if (field.value !== value && (await onchange(field.value)) === false) field.value = value;
  }
</script>

<input aria-label={label} {value} {maxlength} {placeholder} onchange={commit} />
