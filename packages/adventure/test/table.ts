import { DEFAULT_SETTINGS, isRefusal } from '@ai-dm/shared';
import { AI_GM, decide, fold, SERVER, standing, undoneFrom } from '@ai-dm/table';
import { cardOf, GAME, nextGmTask, respond, seededDice, STARTER, tell, viewOf } from '../src/index.ts';

export const HOST = { seatId: 'host', role: 'host', channel: 'person' };
const narrator = { kind: 'scripted', standIn: false };

/** A table in memory, with the scripted GM in the seat. */
export class Table {
  state = GAME.initial;
  log = [];
  cards = [];
  faces = [];
  ids = 0;

  constructor({
    language = 'en',
    hero = 'ai-dm:fighter',
    settings = {},
    seed = 1,
    adventure = STARTER[language],
  } = {}) {
    this.random = seededDice(seed);
    this.run(
      'open-table',
      {
        adventure,
        characterId: hero,
        settings: { ...DEFAULT_SETTINGS, ...settings },
        host: { seatId: 'host', name: 'Host' },
      },
      SERVER,
    );
    this.settle();
  }

  get view() {
    return viewOf(this.state, 'host', null);
  }

  get passage() {
    return this.cards.findLast(({ kind }) => kind === 'passage').text;
  }

  /** The next dice show these faces. */
  dice(...faces) {
    this.faces = faces;
    return this;
  }

  uuid = () => `00000000-0000-4000-8000-${String(++this.ids).padStart(12, '0')}`;

  run(name, input = {}, actor = HOST, planned = false) {
    const seq = this.log.length + 1;
    const dice = (sides) => Math.min(sides, this.faces.shift() ?? this.random(sides));
    const decision = decide(
      GAME,
      this.state,
      { name, input, actor, planned },
      { seq, dice, newId: this.uuid },
    );
    if (isRefusal(decision)) return decision;
    const entry = { seq, events: decision.changes.map(({ event }) => event) };
    this.log.push(entry);
    this.cards.push(...decision.changes.flatMap(({ event, state }) => cardOf(event, state) ?? []));
    this.state = undoneFrom(entry) === undefined ? decision.state : fold(GAME, this.log);
    return undefined;
  }

  settle() {
    for (let task; (task = nextGmTask(this.state, false));) {
      const { plan, inbox, toldThrough } = this.state.table;
      if (task === 'plan') this.answer(inbox[0]);
      else if (task === 'repair')
        this.run(
          'make-plan',
          {
            planId: this.uuid(),
            messageIds: plan.messages.map((m) => m.messageId),
            entries: [],
            repair: true,
          },
          SERVER,
        );
      else if (task === 'execute') {
        const { command, input } = plan.entries[plan.next];
        const refusal = this.run(command, input, AI_GM, true);
        if (refusal) this.run('skip-entry', { refusal: refusal.reason }, SERVER);
      } else {
        const events = standing(this.log)
          .filter(({ seq }) => seq > toldThrough)
          .flatMap((entry) => entry.events);
        const planId = this.state.table.prompt ? undefined : plan?.id;
        this.run(
          'tell-passage',
          {
            passageId: this.uuid(),
            text: tell(this.state, events, 0),
            narrator,
            suggestions: [],
            answers: [],
            through: this.log.length,
            planId,
          },
          SERVER,
        );
      }
    }
    return this;
  }

  answer(message) {
    const response = respond(this.state, message);
    if ('plan' in response)
      this.run(
        'make-plan',
        { planId: this.uuid(), messageIds: [message.messageId], entries: response.plan, repair: false },
        SERVER,
      );
    else
      this.run(
        'tell-passage',
        { passageId: this.uuid(), ...response, narrator, answers: [message.messageId] },
        SERVER,
      );
  }

  must(name, input) {
    const refusal = this.run(name, input);
    if (refusal) throw new Error(`${name} ${JSON.stringify(input)}: ${refusal.reason}`);
    return this.settle();
  }

  say(text) {
    return this.must('send-message', { messageId: this.uuid(), text });
  }

  choose(choice = this.view.prompt.choices[0].id) {
    return this.must('answer-prompt', { promptId: this.view.prompt.id, choice });
  }

  /** Takes each action, and rolls a 19 where it asks for a roll. */
  play(...actionIds) {
    for (const actionId of actionIds) {
      this.must('take-action', { actionId });
      while (this.view.prompt?.kind === 'roll') this.dice(19, 19).choose();
      this.dice();
    }
    return this;
  }

  /** Runs one command as the AI, in answer to a message. Returns its refusal, if any. `before` is planned ahead of it. */
  asGm(command, input, before = []) {
    const messageId = this.uuid();
    this.run('send-message', { messageId, text: 'please' });
    this.run(
      'make-plan',
      {
        planId: this.uuid(),
        messageIds: [messageId],
        entries: before.map((entry) => ({ when: 'always', ...entry })),
        repair: false,
      },
      SERVER,
    );
    for (const entry of before) this.run(entry.command, entry.input, AI_GM, true);
    const refusal = this.run(command, input, AI_GM);
    this.settle();
    return refusal;
  }
}

const TO_LIGHTHOUSE = ['go:gate', 'option:wade'];

/** The actions that lead from the opening to each place in the story. */
export const WAY_TO = {
  quay: [],
  chandlery: ['go:chandlery'],
  gate: ['go:gate'],
  lighthouse: TO_LIGHTHOUSE,
  'lamp-room': [...TO_LIGHTHOUSE, 'go:lamp-room'],
  cove: ['go:chandlery', 'option:ask-nettle', ...TO_LIGHTHOUSE, 'go:cove'],
  'cove-friendly': [...TO_LIGHTHOUSE, 'go:cove', 'option:persuade-nettle'],
  cave: [...TO_LIGHTHOUSE, 'option:read-log', 'go:cove', 'go:cave'],
  'cave-fight': [...TO_LIGHTHOUSE, 'go:cove', 'go:cave', 'option:attack-wreckers'],
  'cave-clear': [...TO_LIGHTHOUSE, 'go:cove', 'go:cave', 'option:cut-boat'],
  'lamp-room-with-lens': [
    ...TO_LIGHTHOUSE,
    'go:cove',
    'option:persuade-nettle',
    'option:nettle-name',
    'go:lamp-room',
  ],
  dawn: [
    ...TO_LIGHTHOUSE,
    'go:cove',
    'option:persuade-nettle',
    'option:nettle-name',
    'go:lamp-room',
    'option:light-lamp',
  ],
};

/** Starts the fight in the cove. The hero wins the initiative. */
export function inFight(options) {
  const table = new Table(options).play(...WAY_TO.cove);
  return table.dice(20, 1).must('take-action', { actionId: 'option:attack-nettle' });
}
