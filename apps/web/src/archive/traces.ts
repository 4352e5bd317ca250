import { codeOf } from '../ui/api-error.ts';
import { ask } from '../ui/ask.ts';
import { ROUTES } from '../ui/routes.ts';

/** Drops the drafts and unsent messages that this browser keeps: those of one campaign, or all. */
export function dropStored(campaignId = ''): void {
  for (const key of Object.keys(localStorage))
    if (key.startsWith('ai-dm:') && key.includes(campaignId)) localStorage.removeItem(key);
}

/** An open table whose seat or campaign is gone says so, and does not wait for it to come back. */
export async function leaveIfGone(campaignId: string): Promise<void> {
  const ended = await ask(ROUTES.seatEnd, campaignId).then(
    ({ end }) => end !== null,
    () => false,
  );
  if (ended) dropStored(campaignId);
  const code = ended ? 'not-found' : await ask(ROUTES.view, campaignId).catch(codeOf);
  if (code === 'not-found' || code === 'unauthenticated') location.reload();
}
