<script lang="ts"></script>

<svg class="logo" viewBox="180 140 664 744" aria-hidden="true">
  <g fill="none" stroke="currentColor" stroke-linejoin="round" stroke-linecap="round">
    <path d="M512 160 817 336V688L512 864 207 688V336Z" stroke-width="30" />
    <path
      d="M512 280 713 628H311ZM512 160V280M817 688 713 628M207 688 311 628M512 280 207 336 311 628 512 864 713 628 817 336Z"
      stroke-width="11"
    />
    <g transform="rotate(-36 512 520)">
      <path d="M224 520Q512 440 800 520Q512 584 224 520Z" fill="currentColor" stroke="none" />
      <path
        d="M336 578 362 456M442 598 474 434M550 598 582 434M662 578 688 456"
        stroke-width="26"
      />
    </g>
  </g>
</svg>
