import { randomUUID } from 'node:crypto';
import {
  answerInWords,
  exactAction,
  line,
  mustWait,
  planOf,
  rulesLookedUp,
  withoutRepeats,
  respond,
  tell,
  type LoggedEvent,
} from '@ai-dm/adventure';
import type { Reply } from '@ai-dm/ai-engine';
import { isRefusal, type Narrator } from '@ai-dm/shared';
import { AI_GM, type GmTask, type Message, type Plan, type PlanEntry } from '@ai-dm/table';
import { Injectable } from '@nestjs/common';
import { GameLog } from '../game/game-log.ts';
import { Consultation } from './consultation.ts';
import { record, type Job } from './job.ts';
import { Models } from './models.ts';

const idsOf = (messages: Message[]): string[] => messages.map(({ messageId }) => messageId);

/** Each step of a GM's turn. A model is asked first, and the scripted GM answers where none does. */
@Injectable()
export class GmTasks {
  constructor(
    private readonly games: GameLog,
    private readonly consultation: Consultation,
    private readonly models: Models,
  ) {}

  async perform(task: GmTask, job: Job): Promise<void> {
    const { plan, passage } = job.state.table;
    const passageId = task === 'retell' && passage ? passage.id : randomUUID();
    try {
      if (task === 'plan') await this.plan(job, passageId);
      else if (task === 'narrate') await this.narrate(job, passageId);
      else if (task === 'retell') await this.retell(job);
      else if (plan) await (task === 'execute' ? execute(job, plan) : this.repair(job, plan));
    } finally {
      this.consultation.endDraft(job.campaignId, passageId);
    }
  }

  private async plan(job: Job, passageId: string): Promise<void> {
    const { state } = job;
    const { inbox } = state.table;
    const [first] = inbox;
    if (!first) return;
    const commit = (messages: Message[], entries: PlanEntry[]): Promise<void> =>
      record(job, 'make-plan', { planId: randomUUID(), messageIds: idsOf(messages), entries, repair: false });

    // A pressed suggestion or a typed "roll" needs no model to be understood.
    const plain = exactAction(state, first) ?? answerInWords(state, first);
    if (plain) return commit([first], [plain]);

    const reply = await this.consultation.ask(job, { task: 'plan', messages: inbox, passageId });
    if (reply && 'calls' in reply) {
      const entries = planOf(reply.calls);
      const rules = rulesLookedUp(state, entries);
      if (rules) return this.explain(job, rules, passageId);
      if (!mustWait(state, first)) return commit(inbox, entries);
      return this.say(job, line(state.table.language, 'talk.waiting'), passageId);
    }
    if (reply) return this.store(job, reply, { passageId, answers: idsOf(inbox) });

    const response = respond(state, first);
    if ('plan' in response) return commit([first], response.plan);
    return record(job, 'tell-passage', {
      passageId,
      ...response,
      narrator: this.scripted(job),
      answers: [first.messageId],
    });
  }

  /** A question about the rules makes no plan, so a waiting roll stays as it is. */
  private async explain(job: Job, rules: string, passageId: string): Promise<void> {
    const { inbox } = job.state.table;
    const events: LoggedEvent[] = [{ type: 'story-advanced', text: rules }];
    const reply = await this.consultation.ask(job, { task: 'narrate', messages: inbox, events, passageId });
    await (reply && 'text' in reply
      ? this.store(job, reply, { passageId, answers: idsOf(inbox) })
      : this.say(job, rules, passageId));
  }

  private say(job: Job, text: string, passageId: string): Promise<void> {
    const narrator: Narrator = { kind: 'scripted', standIn: false };
    return record(job, 'tell-passage', {
      passageId,
      text,
      narrator,
      suggestions: [],
      answers: idsOf(job.state.table.inbox),
    });
  }

  private async repair(job: Job, plan: Plan): Promise<void> {
    const events = await this.games.eventsBetween(job.campaignId, job.state.table.toldThrough, job.seq);
    const reply = await this.consultation.ask(job, {
      task: 'repair',
      messages: plan.messages,
      events,
      refused: plan.refusals,
    });
    const entries = reply && 'calls' in reply ? withoutRepeats(planOf(reply.calls), plan.ran) : [];
    await record(job, 'make-plan', {
      planId: randomUUID(),
      messageIds: idsOf(plan.messages),
      entries,
      repair: true,
    });
  }

  private async narrate(job: Job, passageId: string): Promise<void> {
    const { plan, prompt, toldThrough, stopped, passage } = job.state.table;
    const events = await this.games.eventsBetween(job.campaignId, toldThrough, job.seq);
    const frame = { passageId, answers: [], through: job.seq, planId: prompt ? undefined : plan?.id };
    // The opening is the author's, so that it is there at once.
    const plainly = stopped || !passage;
    const reply = plainly
      ? undefined
      : await this.consultation.ask(job, {
          task: 'narrate',
          messages: plan?.messages ?? [],
          events,
          refused: plan?.refusals,
          passageId,
        });
    if (reply && 'text' in reply) return this.store(job, reply, frame);
    const text = scriptedTelling(job, events, plan?.refusals ?? []);
    return record(job, 'tell-passage', {
      ...frame,
      text,
      suggestions: [],
      narrator: plainly ? { kind: 'scripted', standIn: false } : this.scripted(job),
    });
  }

  private async retell(job: Job): Promise<void> {
    const { passage } = job.state.table;
    if (!passage) return;
    const { id: passageId, messages, refusals } = passage;
    const events = await this.games.eventsBetween(job.campaignId, passage.after, passage.through);
    const reply = await this.consultation.ask(job, {
      task: 'retell',
      messages,
      events,
      refused: refusals,
      passageId,
    });
    // An empty text leaves the passage as it is.
    const told =
      reply && 'text' in reply
        ? reply
        : { text: tell(job.state, events, job.seq), narrator: this.scripted(job) };
    await record(job, 'replace-passage', {
      passageId,
      text: told.text,
      narrator: told.text ? told.narrator : passage.narrator,
    });
  }

  private async store(
    job: Job,
    { text, narrator, suggestions, facts }: Extract<Reply, { text: string }>,
    frame: object,
  ): Promise<void> {
    for (const fact of facts) await job.run({ name: 'record-fact', input: { text: fact }, actor: AI_GM });
    await record(job, 'tell-passage', { ...frame, text, narrator, suggestions });
  }

  private scripted({ state }: Job): Narrator {
    return { kind: 'scripted', standIn: this.models.connected && !state.table.stopped };
  }
}

/** The entry's id makes sure that it runs once, whatever happens to the server. */
async function execute(job: Job, plan: Plan): Promise<void> {
  const entry = plan.entries[plan.next];
  if (!entry || (entry.when !== 'always' && entry.when !== plan.branch)) return record(job, 'skip-entry', {});
  const result = await job.run({
    name: entry.command,
    input: entry.input,
    actor: AI_GM,
    planned: true,
    commandId: `${plan.id}:${plan.next}`,
  });
  if (isRefusal(result))
    await record(job, 'skip-entry', {
      refusal: `${entry.command} ${JSON.stringify(entry.input).slice(0, 300)}: ${result.reason}`,
    });
}

function scriptedTelling({ state, seq }: Job, events: LoggedEvent[], refusals: string[]): string {
  return [tell(state, events, seq), refusals.length > 0 ? line(state.table.language, 'talk.refused') : '']
    .filter(Boolean)
    .join('\n\n');
}
