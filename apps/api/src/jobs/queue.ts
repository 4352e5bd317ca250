import { refuse } from '@ai-dm/shared';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { fromPrisma, PgBoss } from 'pg-boss';
import { Channel } from '../database/channel.ts';
import { Database, type Transaction } from '../database/database.ts';
import { Refused } from '../http/problems.ts';
import { log } from '../log.ts';
import { Metrics } from '../meta/metrics.ts';
import { Config } from '../settings/config.ts';
import { Line } from './line.ts';

export interface QueuedJob {
  id: string;
  /** The row that it is about. */
  subject: string;
  /** It has been cut off so often that it may be what brings the server down. */
  hopeless: boolean;
  signal: AbortSignal;
}

export interface Worker {
  name: string;
  atOnce: number;
  /** A job that throws is tried again. */
  perform: (job: QueuedJob) => Promise<void>;
  /** Whether any job waits or runs, on any server. */
  hasWork: () => Promise<boolean>;
}

const MOST_RETRIES = 20;
const IDLE_CHECK_MS = 5000;
/** A dead server's job is taken over after about this long. The library allows no less. */
const HEARTBEAT_SECONDS = 10;

/** Jobs in PostgreSQL. The library polls, so it runs only while there is work, and an idle database can sleep. */
@Injectable()
export class Queue implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly workers: Worker[] = [];
  private readonly closing = new AbortController();
  private running?: { boss: PgBoss; workerIds: string[]; idleCheck: NodeJS.Timeout };
  /** Starting, adding and stopping never overlap, so no job is added to a queue that is falling asleep. */
  private readonly line = new Line();

  constructor(
    private readonly config: Config,
    private readonly database: Database,
    private readonly channel: Channel,
    private readonly metrics: Metrics,
  ) {
    const warn = (error: unknown): void => {
      if (!this.closing.signal.aborted) log.warn(error, 'The queue could not be started.');
    };
    // Every server that runs jobs wakes, so that one can take over from another.
    channel.on('news', ({ type }) => {
      if (type === 'job-added')
        this.wake().then(() => {
          this.nudge();
        }, warn);
    });
    channel.on('reconnected', () => void this.onApplicationBootstrap().catch(warn));
  }

  register(worker: Worker): void {
    this.workers.push(worker);
  }

  async onApplicationBootstrap(): Promise<void> {
    if (await this.hasWork()) await this.wake();
  }

  /** Jobs that are cut off go back to the queue, for the next server. */
  async onModuleDestroy(): Promise<void> {
    this.closing.abort(new Refused(refuse('unreachable', 'The server is stopping. Try again in a moment.')));
    await this.line.join(() => this.stop());
  }

  async wake(): Promise<void> {
    if (this.config.settings.RUN_JOBS && !this.running) await this.line.join(() => this.start());
  }

  /** `write` and the job that it asks for commit together. */
  add<Result>(
    name: string,
    write: (transaction: Transaction, enqueue: (subject: string) => Promise<string>) => Promise<Result>,
  ): Promise<Result> {
    return this.line.join(async () => {
      const { boss } = await this.start();
      return this.database.$transaction((transaction) =>
        write(transaction, async (subject) => {
          const id = await boss.send(name, { subject }, { db: fromPrisma(transaction) });
          if (!id) throw new Error('The queue did not take the job.');
          await this.channel.announce(transaction, { type: 'job-added' });
          return id;
        }),
      );
    });
  }

  private nudge(): void {
    for (const id of this.running?.workerIds ?? []) this.running?.boss.notifyWorker(id);
  }

  private async hasWork(): Promise<boolean> {
    return (await Promise.all(this.workers.map((worker) => worker.hasWork()))).includes(true);
  }

  private async start(): Promise<NonNullable<Queue['running']>> {
    this.closing.signal.throwIfAborted();
    if (this.running) return this.running;
    const { RUN_JOBS } = this.config.settings;
    const boss = new PgBoss({
      connectionString: this.config.databaseUrl,
      max: 2,
      schedule: false,
      supervise: RUN_JOBS,
      registerInstance: false,
      superviseIntervalSeconds: 2,
      monitorIntervalSeconds: 2,
    }).on('error', (error) => {
      log.warn(error);
    });
    const workerIds: string[] = [];
    try {
      await boss.start();
      for (const { name, atOnce, perform } of this.workers) {
        await boss.createQueue(name, {
          retryLimit: MOST_RETRIES,
          heartbeatSeconds: HEARTBEAT_SECONDS,
          expireInSeconds: 6 * 3600,
        });
        // The library's own concurrency names only its first worker, so the others could not be woken.
        for (let count = 0; RUN_JOBS && count < atOnce; count++)
          workerIds.push(
            await boss.work<{ subject: string }>(name, { pollingIntervalSeconds: 1 }, async (jobs) => {
              for (const { id, data, retryCount, signal } of jobs)
                await this.metrics.timeJob(name, () =>
                  perform({
                    id,
                    subject: data.subject,
                    hopeless: retryCount >= MOST_RETRIES - 1,
                    signal: AbortSignal.any([signal, this.closing.signal]),
                  }),
                );
            }),
          );
      }
    } catch (error) {
      await boss.stop({ graceful: false });
      throw error;
    }
    const idleCheck = setInterval(() => {
      this.line
        .join(async () => {
          if (!RUN_JOBS || !(await this.hasWork())) await this.stop();
        })
        .catch((error: unknown) => {
          log.warn(error);
        });
    }, IDLE_CHECK_MS);
    return (this.running = { boss, workerIds, idleCheck });
  }

  private async stop(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    clearInterval(running?.idleCheck);
    await running?.boss.stop({ timeout: 5000 });
  }
}
