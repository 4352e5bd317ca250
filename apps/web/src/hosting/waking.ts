import { API_PREFIX, UNREACHABLE, WAKING } from '@ai-dm/shared';
import { ApiError, codeOf } from '../ui/api-error.ts';
import { setStanding, standing } from './standing.ts';
import { ROUTES } from '../ui/routes.ts';

const HEALTH = API_PREFIX + ROUTES.health.path;

let knocking: Promise<boolean> | undefined;

/** The root layout sets it from `API_PUBLIC_URL`. */
export const directOrigin = (): string | undefined => document.documentElement.dataset.api;

const answers = (origin = ''): Promise<boolean> =>
  fetch(origin + HEALTH).then(
    ({ ok }) => ok,
    () => false,
  );

async function knock(): Promise<boolean> {
  // Whoever has waited in vain once is not kept waiting again.
  const deadline = Date.now() + (standing() === 'silent' ? 0 : WAKING.seconds * 1000);
  if (standing() !== 'silent') setStanding('waking');
  // A host may throttle wake-up calls from the addresses that the web app shares with other sites.
  if (directOrigin() && standing() === 'waking') void answers(directOrigin());
  let awake: boolean;
  do {
    await new Promise((resolve) => setTimeout(resolve, WAKING.pollMs));
    awake = await answers();
  } while (!awake && Date.now() < deadline);
  setStanding(awake ? 'awake' : 'silent');
  return awake;
}

/** Says that the API is waking up until it has, or has had its time. All who wait share one poll. */
export const whenAwake = (): Promise<boolean> => (knocking ??= knock().finally(() => (knocking = undefined)));

/** Repeats a request that was turned back because the API slept. It has not been carried out, so it cannot count twice. */
export async function patiently<Value>(attempt: () => Promise<Value>): Promise<Value> {
  try {
    const value = await attempt();
    if (standing() === 'silent') setStanding('awake');
    return value;
  } catch (error) {
    if (codeOf(error) !== 'waking') throw error;
  }
  if (!(await whenAwake())) throw ApiError.of(UNREACHABLE);
  return patiently(attempt);
}
