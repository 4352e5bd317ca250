import { randomUUID } from 'node:crypto';
import type { Workshop } from '@ai-dm/adventure';
import { LIMITS, type AdventureCard, type Cause } from '@ai-dm/shared';
import { Injectable } from '@nestjs/common';
import { asJson, Database } from '../database/database.ts';
import { Prisma, type User } from '../generated/client.ts';
import { pace } from '../jobs/pace.ts';
import { Queue, type QueuedJob } from '../jobs/queue.ts';
import { log } from '../log.ts';
import { Ledger } from '../models/ledger.ts';
import { Models, type TableModels } from '../models/models.ts';
import { Adaptations } from './adaptations.ts';
import {
  cardWith,
  reportSchema,
  storedCardSchema,
  taskSchema,
  UNDER_WAY,
  versionSchema,
  type Report,
  type Task,
} from './stored.ts';
import { work } from './work.ts';

export const ADVENTURE_QUEUE = 'adventure';
const JOBS_AT_ONCE = 4;
/** Only OpenRouter has the limits for several calls together. */
const CALLS_AT_ONCE = 4;
/** A model that is away for this many parts in a row is not waited for again. */
const MOST_ABSENCES = 2;
const ABSENT: Cause[] = ['silent', 'unavailable', 'unreachable'];

interface Run {
  id: string;
  user: User;
  task: Task;
  report: Report;
  signal: AbortSignal;
  /** It throws once the job has been cancelled or taken over. */
  store: (data: Prisma.AdventureUpdateManyMutationInput) => Promise<void>;
}

/** Performs the jobs that make and change adventures. Each finished step is stored, and a later try goes on from there. */
@Injectable()
export class AdventureJobs {
  private readonly running = new Map<string, AbortController>();

  constructor(
    private readonly database: Database,
    private readonly models: Models,
    private readonly ledger: Ledger,
    private readonly adaptations: Adaptations,
    queue: Queue,
  ) {
    queue.register({
      name: ADVENTURE_QUEUE,
      atOnce: JOBS_AT_ONCE,
      perform: (job) => this.perform(job),
      hasWork: async () => (await database.adventure.count({ where: { status: { in: UNDER_WAY } } })) > 0,
    });
  }

  /** On another server, the job ends at its next step. */
  interrupt(jobId: string | null): void {
    this.running.get(jobId ?? '')?.abort();
  }

  private async perform({ id: jobId, subject: id, hopeless, signal: cutOff }: QueuedJob): Promise<void> {
    const runId = randomUUID();
    const [row] = await this.database.adventure.updateManyAndReturn({
      where: { id, jobId },
      data: { runId, status: 'running' },
      include: { user: true },
    });
    if (!row) return;
    const cancelled = new AbortController();
    const signal = AbortSignal.any([cutOff, cancelled.signal]);
    this.running.set(jobId, cancelled);
    // Calls that end together are stored one after another, so that an older draft never lands last.
    let stored = Promise.resolve();
    const store: Run['store'] = (data) =>
      (stored = stored.then(async () => {
        const { count } = await this.database.adventure.updateMany({ where: { id, runId }, data });
        if (count === 0) cancelled.abort();
        cancelled.signal.throwIfAborted();
      }));
    const report = reportSchema.parse(row.report);
    const end = (failure: AdventureCard['failure'], data = {}): Promise<void> =>
      store({
        status: failure ? 'failed' : 'ready',
        jobId: null,
        runId: null,
        report: asJson({ ...report, failure }),
        ...data,
      });

    try {
      if (hopeless) throw new Error('The job was cut off too often.');
      const run: Run = { id, user: row.user, task: taskSchema.parse(row.task), report, signal, store };
      const current = versionSchema.nullable().parse(row.version);
      const workshop = await this.workshopOf(run);
      const save = (task: Task): Promise<void> => store({ task: asJson(task) });
      const made =
        run.task.kind === 'adapt'
          ? await this.adaptations.perform(row.userId, run.task, workshop, save)
          : await work(run.task, current, workshop, save);
      if (!made)
        await end({
          cause: 'no-wording',
          reason: 'No model answered, and the tables have nothing better for this part.',
        });
      else if ('cause' in made) await end(made);
      else if (Array.isArray(made)) {
        report.flaws = made;
        await end({
          cause: 'unsound',
          reason: `It did not pass the checks. ${made.map(({ path, reason }) => `${path && `${path}: `}${reason}`)[0] ?? ''}`,
        });
      } else
        await end(null, {
          card: asJson(cardWith(storedCardSchema.parse(row.card), made)),
          version: asJson(made),
          previous: current ? asJson(current) : Prisma.DbNull,
          revision: row.revision + 1,
          task: Prisma.DbNull,
        });
    } catch (error) {
      if (cancelled.signal.aborted) return;
      if (cutOff.aborted) throw error;
      log.error(error, "An adventure's job failed.");
      await end({ cause: 'internal', reason: 'The server failed. What was finished is kept; try again.' });
    } finally {
      cancelled.abort();
      if (this.running.get(jobId) === cancelled) this.running.delete(jobId);
    }
  }

  private async workshopOf({ id, user, task, report, signal, store }: Run): Promise<Workshop> {
    const { rungs, onServer }: TableModels =
      task.kind === 'prove' || task.tablesOnly
        ? { rungs: [], onServer: [], admitted: false }
        : await this.models.ofUser(user);
    const absences = new Map<string, number>();
    return {
      atOnce: rungs[0]?.provider === 'openrouter' ? CALLS_AT_ONCE : 1,
      write: async (commission) => {
        const { answer, failures } = await this.models.ladder.write(commission, {
          campaignId: id,
          rungs: rungs.filter(({ model }) => (absences.get(model) ?? 0) < MOST_ABSENCES),
          signal,
          isCapped: (rung) =>
            this.ledger.isCapped(rung, onServer.includes(rung), { adventureId: id }, LIMITS.adventureDollars),
          onUsage: (rung, usage) =>
            this.ledger.record(rung, usage, {
              task: 'write',
              onServer: onServer.includes(rung),
              adventureId: id,
            }),
        });
        absences.delete(answer?.model ?? '');
        for (const { model, cause } of failures) {
          absences.set(model, ABSENT.includes(cause) ? (absences.get(model) ?? 0) + 1 : 0);
          if (!report.modelFailures.some((known) => known.model === model && known.cause === cause))
            report.modelFailures.push({ model, cause });
        }
        return answer;
      },
      report(progress, draft) {
        report.steps = [...new Map([...report.steps, progress].map((entry) => [entry.step, entry])).values()];
        return store({ report: asJson(report), task: draft && asJson({ ...task, draft }) });
      },
      breathe: pace(signal),
    };
  }
}
