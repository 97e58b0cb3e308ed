import { completeStatBlock } from '@shared/rules/complete-stat-block';
import { nameOf } from '@shared/rules/names';
import { openQuestions } from '@shared/rules/questions';
import { openEncounterOf } from '@shared/rules/roster';
import { newCampaign } from '../../electron/engine/campaign/campaign';
import { play } from '../../electron/engine/core/play';

/** Fair dice that give the same rolls for the same seed. */
export function seededDice(seed) {
  let state = seed >>> 0;
  return (sides) => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return 1 + Math.floor((((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32) * sides);
  };
}

/** Freezing shows up any edit that the engine makes to the state it was given. */
export function frozen(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

export const statBlock = (name, draft = {}) =>
  completeStatBlock({
    name,
    kind: 'character',
    maxHp: 40,
    ac: 16,
    hitDice: [{ count: 5, die: 10 }],
    speeds: { walk: 30 },
    ...draft,
    abilities: { str: 10, dex: 12, con: 14, int: 10, wis: 10, cha: 10, ...draft.abilities },
  });

/** A campaign on the real engine, with scripted dice and creatures known by name. */
export class Game {
  campaign = newCampaign('Test');
  entries = [];
  /** Rolls when the script has run out. Without it, an unscripted roll fails the test. */
  spareDice = null;

  constructor(rules = {}) {
    this.run({ type: 'setRules', rules });
  }

  face(script, sides) {
    const face = script.shift() ?? this.spareDice?.(sides);
    if (!face || face > sides) throw new Error(`No scripted face fits a d${sides}: ${face}`);
    return face;
  }

  /** Plays a command. Every die in `faces` must be used. */
  run(command, faces = []) {
    const script = [...faces];
    const dice = (sides) => this.face(script, sides);
    const outcome = play(frozen(this.campaign), frozen(command), dice);
    if (script.length) throw new Error(`Dice left over: ${script}`);
    this.campaign = outcome.campaign;
    this.entries.push(...outcome.entries);
    return outcome;
  }

  get(name) {
    return Object.values(this.campaign.creatures).find((creature) => nameOf(creature) === name);
  }

  id(name) {
    return this.get(name).id;
  }

  /** Plays a command about one creature. */
  on(name, type, fields = {}, faces = []) {
    return this.run({ type, creatureId: this.id(name), ...fields }, faces);
  }

  add(name, draft = {}, options = {}, faces = []) {
    this.run(
      { type: 'addCreatures', stats: statBlock(name, draft), join: true, ...options },
      faces,
    );
    return this;
  }

  /** Starts a fight among those named, each with its initiative. Unknown names join as characters. */
  fight(initiatives) {
    for (const [name, initiative] of Object.entries(initiatives)) {
      if (!this.get(name)) this.add(name);
      this.on(name, 'setInitiative', { initiative });
    }
    this.run({ type: 'startFight' });
    return this;
  }

  hit(name, amount, { type = null, saved, ...blow } = {}, faces = []) {
    const targets = [{ id: this.id(name), saved }];
    return this.run({ type: 'hit', parts: [{ amount, type }], targets, ...blow }, faces);
  }

  injure(name, locationId, severity, duration) {
    this.on(name, 'addInjury', { place: { locationId }, severity, duration });
    return this;
  }

  edit(name, changes) {
    this.on(name, 'editCreature', { changes });
    return this;
  }

  afflict(name, condition, lasts, more = {}) {
    const targetIds = [this.id(name)];
    this.run({ type: 'addCondition', targetIds, condition: { name: condition, lasts, ...more } });
    return this;
  }

  leave(...names) {
    return this.run({ type: 'leave', creatureIds: names.map((name) => this.id(name)) });
  }

  /** Uses a feature on those named. */
  use(name, feature, targets = [], fields = {}, faces = []) {
    const index = this.get(name).stats.features.findIndex((each) => each.name === feature);
    const targetIds = targets.map((target) => this.id(target));
    return this.on(name, 'useFeature', { index, targetIds, ...fields }, faces);
  }

  /** Each as location, Severity and Duration. */
  injuries(name) {
    return this.get(name).injuries.map((each) => [
      each.place?.locationId,
      each.severity,
      each.duration,
    ]);
  }

  conditions(name) {
    return this.get(name).conditions.map((condition) => condition.name);
  }

  /** The kinds of the open questions. */
  get due() {
    return this.questions.map(({ kind }) => kind);
  }

  next(faces = []) {
    return this.run({ type: 'nextTurn' }, faces);
  }

  get encounter() {
    return openEncounterOf(this.campaign);
  }

  get order() {
    return this.encounter.order.map((id) => nameOf(this.campaign.creatures[id]));
  }

  get active() {
    return nameOf(this.campaign.creatures[this.encounter.activeId]);
  }

  get questions() {
    return openQuestions(this.campaign.questions);
  }

  /** Answers the first open question. */
  answer(answer = {}, faces = []) {
    return this.run({ type: 'answer', questionId: this.questions[0].id, answer }, faces);
  }

  /** The log as text, details included. */
  get log() {
    return this.entries
      .map(({ text, detail }) => (detail ? `${text} [${detail}]` : text))
      .join('\n');
  }
}
