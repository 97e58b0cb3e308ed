/** An expected failure whose message is written for the DM. */
export class Refusal extends Error {}
