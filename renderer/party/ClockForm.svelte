<script lang="ts">
  import { clockText, dayMinutes, dayOf } from '@shared/clock';
  import { run, current } from '../current.svelte';

  const { ondone }: { ondone: () => void } = $props();

  let day = $state(dayOf(current.campaign.clock));
  let time = $state(clockText(current.campaign.clock).slice(-5));

  async function set(event: SubmitEvent) {
    event.preventDefault();
    const [hour = 0, minute = 0] = time.split(':').map(Number);
    const clock = (day - 1) * dayMinutes + hour * 60 + minute;
    if (await run({ type: 'setClock', clock })) ondone();
  }
</script>

<form class="stack" onsubmit={set}>
  <p class="note">This only moves the hands. Nobody rests or saves.</p>
  <div class="row">
    <label class="field">
      Day <input type="number" min="1" max="10000000" required bind:value={day} />
    </label>
    <label class="field grow">Time <input type="time" required bind:value={time} /></label>
    <button class="primary">Set</button>
  </div>
</form>

<style>
  .row {
    align-items: end;
  }
  [type='number'] {
    width: 84px;
  }
</style>
