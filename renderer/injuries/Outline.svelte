<script lang="ts">
  import { outline } from './outline';

  const { dead = false }: { dead?: boolean } = $props();
</script>

<g class={{ dead }}>
  <path class="ground" d="M-34 246H34M-24 249H24" />
  <path class="flesh" d={outline.body} />
  <path class="flesh" d={outline.body} transform="scale(-1 1)" />
  <path class="flesh" d={outline.head} />
  <path class="flesh" d={outline.head} transform="scale(-1 1)" />
  <path class="fine" d={outline.muscles + outline.hatching} />
  <path class="fine" d={outline.muscles} transform="scale(-1 1)" />
</g>

<style>
  path {
    fill: none;
    stroke: var(--ink-soft);
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .flesh {
    fill: var(--hover);
    stroke-width: 0.9;
  }
  .fine,
  .ground {
    stroke-width: 0.55;
    opacity: 0.7;
    vector-effect: none;
  }
  .dead .flesh {
    fill: var(--page);
    stroke-dasharray: 2 2;
  }
</style>
