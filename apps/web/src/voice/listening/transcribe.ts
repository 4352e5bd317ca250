import { ApiError, codeOf } from '../../ui/api-error.ts';
import { ask } from '../../ui/ask.ts';
import type { Trouble } from '../../ui/wording.ts';
import { ROUTES } from '../../ui/routes.ts';

/** The words of a clip, heard with the table's names and language. They are empty if nothing was said. */
export async function transcribe(campaignId: string, clip: File): Promise<string | Trouble> {
  const form = new FormData();
  form.set('campaignId', campaignId);
  form.set('file', clip);
  try {
    return (await ask(ROUTES.transcribe, '', form)).text;
  } catch (error) {
    return { code: codeOf(error), limit: error instanceof ApiError ? error.problem.limit : undefined };
  }
}
