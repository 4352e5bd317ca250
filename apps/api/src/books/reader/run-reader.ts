import { fork } from 'node:child_process';
import { getPriority, setPriority } from 'node:os';
import { log } from '../../log.ts';
import { framesIn } from '../../logged-error.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Answer, Message, Order } from './messages.ts';

const MAIN = new URL('main.ts', import.meta.url);
const FLAGS = [
  // These trade time for memory, which is what a small host lacks.
  '--optimize-for-size',
  '--max-semi-space-size=4',
  '--heap-growing-percent=25',
  '--no-wasm-dynamic-tiering',
  '--no-wasm-tier-up',
  // The other cores are the tables'.
  '--single-threaded-gc',
  '--v8-pool-size=1',
  '--disable-warning=ExperimentalWarning',
];
/** It gets none of the server's settings, which hold keys. */
const ENV = { MALLOC_MMAP_THRESHOLD_: '131072' };
const LAST_WORDS = 2000;

/** It has read the book, was ended by its guard, or died in some other way. */
export type Ending = 'done' | 'over-limit' | 'died';

/** Settles once the process is gone and its last message is dealt with. It throws what `answer` throws, or the signal's reason. */
export async function runReader(
  order: Order,
  { BOOK_READER_MB, BOOK_READER_NICE, BOOK_STEP_SECONDS }: Settings,
  answer: (message: Message) => Promise<Answer>,
  signal: AbortSignal,
): Promise<Ending> {
  signal.throwIfAborted();
  const child = fork(MAIN, [process.pid, BOOK_READER_MB, BOOK_STEP_SECONDS].map(String), {
    execArgv: FLAGS,
    env: ENV,
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc', 'pipe'],
  });
  const state: { ending: Ending; said: string; err?: Error } = { ending: 'died', said: '' };
  const closed = new Promise((resolve) => child.on('close', resolve));
  const kill = (): void => void child.kill('SIGKILL');
  const failure = new AbortController();
  const stopped = AbortSignal.any([signal, failure.signal]);
  stopped.addEventListener('abort', kill);
  // A message to a process that has just died fails, and `closed` tells of that.
  child.on('error', (error) => (state.err = error));
  child.stderr?.on(
    'data',
    (text: Buffer) => (state.said = (state.said + text.toString()).slice(-LAST_WORDS)),
  );
  child.stdio[4]?.on('data', () => (state.ending = 'over-limit'));

  let answered = Promise.resolve();
  child.on('message', (message: Message) => {
    answered = answer(message).then(
      (reply) => {
        if (message.type !== 'done') child.send(reply);
        else {
          state.ending = 'done';
          kill();
        }
      },
      (error: unknown) => {
        failure.abort(error);
      },
    );
  });
  child.once('spawn', () => {
    try {
      // A server that runs even lower may not raise it.
      setPriority(child.pid ?? NaN, Math.max(getPriority(), BOOK_READER_NICE));
      child.send(order);
    } catch (error) {
      failure.abort(error);
    }
  });

  await closed;
  await answered;
  stopped.removeEventListener('abort', kill);
  if (state.ending === 'done') return 'done';
  stopped.throwIfAborted();
  if (state.ending === 'died')
    log.warn(
      { signal: child.signalCode, exitCode: child.exitCode, err: state.err, frames: framesIn(state.said) },
      "A book's reader died.",
    );
  return state.ending;
}
