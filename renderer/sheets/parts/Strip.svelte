<script lang="ts">
  import { trackerText } from '@shared/tables/rule-texts';
  import { trackerRows, tracksOf } from '../boxes';
  import Boxes from './Boxes.svelte';

  const { title, lines } = trackerText();
  const { severity, duration, weeks } = tracksOf(null);
</script>

<div class="strip">
  <div class="strip-row strip-title">
    <h2>{title}</h2>
    <span class="label">Name</span><span class="blank"></span>
  </div>
  <div class="strip-row label">
    <span>Location</span><span>Effect Severity</span><span>Duration</span><span>
      Weekly successes
    </span>
  </div>
  {#each { length: trackerRows }, row (row)}
    <div class="strip-row">
      <span class="blank"></span>
      <Boxes track={severity} name="severity" />
      <Boxes track={duration} name="duration" />
      <Boxes track={weeks} name="weeks" />
    </div>
  {/each}
  <div class="reminder">
    {#each lines as { term, text } (text)}
      <p><b>{term}:</b> {text}</p>
    {/each}
  </div>
</div>
