/** An expected failure whose message is written for the DM. */
export class Refusal extends Error {}

/** Something went wrong. Its message is written for the DM, and its cause is for the error log. */
export class Failure extends Error {}

/** Typed dice that do not fit the roll. It speaks only of dice, so a player may read it. */
export class WrongDice extends Refusal {}
