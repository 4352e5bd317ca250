import { useTable } from '../table/live/use-table.ts';
import { useWide } from '../ui/use-width.ts';

/** For a command whose result is in the story, which the GM's screen covers on a phone. */
export function useShowStory(): () => void {
  const { openTab } = useTable();
  const wide = useWide();
  return () => {
    if (!wide) openTab('story');
  };
}
