<script lang="ts">
  interface Props {
    label: string;
    choices: { name: string; note: string }[];
    at: number;
    onpick: (index: number) => void;
  }

  const { label, choices, at, onpick }: Props = $props();
</script>

<ul class="bare" aria-label={label}>
  {#each choices as { name, note }, index (index)}
    <li>
      <button
        type="button"
        class="quiet small"
        aria-current={index === at}
        onclick={() => onpick(index)}
      >
        <b>{name}</b><span class="soft clip">{note}</span>
      </button>
    </li>
  {/each}
</ul>

<style>
  button.small {
    justify-content: start;
    gap: 12px;
    width: 100%;
    font-size: 13.5px;
    font-weight: 400;
  }
  button.quiet[aria-current='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
  b {
    min-width: 170px;
    font-weight: 600;
    text-align: start;
  }
</style>
