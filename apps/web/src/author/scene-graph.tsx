import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import { useTranslations } from 'next-intl';
import { useMemo, type ReactNode } from 'react';
import { GiCrossedSwords, GiFinishLine, GiMagnifyingGlass } from 'react-icons/gi';
import { headingOf, keysAt, textAt, textsAt } from './file.ts';
import { useDesk } from './use-desk.ts';

const BOX = { width: 168, height: 58 };
/** The layout's time grows steeply with the ways. */
const MOST_WAYS = 120;

interface Way {
  from: string;
  to: string;
  barred: boolean;
}

/** What the options of a scene lead to, under one key of their outcomes. */
const resultsIn = (file: unknown, scene: string, key: string): string[] =>
  keysAt(file, ['options'])
    .filter((id) => textAt(file, ['options', id, 'scene']) === scene)
    .flatMap((id) =>
      ['outcome', 'failure'].flatMap((result) => textAt(file, ['options', id, result, key]) ?? []),
    );

/** Each pair of scenes once, in the direction in which players first walk it. */
function waysOf(file: unknown): Way[] {
  const scenes = keysAt(file, ['scenes']);
  const ways = new Map<string, Way>();
  for (const first of [textAt(file, ['opening', 'go']) ?? '', ...scenes]) {
    const reached = new Set([first]);
    for (const from of reached) {
      const exits = keysAt(file, ['scenes', from, 'exits']);
      for (const to of [...exits, ...resultsIn(file, from, 'go')].filter(
        (id) => id !== from && scenes.includes(id),
      )) {
        const pair = [from, to].sort().join(' ');
        const barred = !exits.includes(to) || textsAt(file, ['scenes', from, 'exits', to, 'when']).length > 0;
        if (ways.has(pair)) continue;
        ways.set(pair, { from, to, barred });
        reached.add(to);
      }
    }
  }
  return [...ways.values()];
}

function firstWays(ways: Way[]): Way[] {
  const entered = new Set<string>();
  return ways.filter(({ from, to }) => !entered.add(from).has(to) && entered.add(to));
}

export function SceneGraph({ onOpen }: { onOpen: (sceneId: string) => void }): ReactNode {
  const t = useTranslations('author');
  const { adventure: file } = useDesk().manuscript;
  const { graph, ways, pruned } = useMemo(() => {
    const all = waysOf(file);
    const drawn = {
      graph: new Graph<GraphLabel, NodeLabel, EdgeLabel>().setGraph({
        nodesep: 22,
        ranksep: 34,
        marginx: 4,
        marginy: 4,
      }),
      ways: all.length > MOST_WAYS ? firstWays(all) : all,
      pruned: all.length > MOST_WAYS,
    };
    for (const id of keysAt(file, ['scenes'])) drawn.graph.setNode(id, { ...BOX });
    for (const { from, to } of drawn.ways) drawn.graph.setEdge(from, to, {});
    layout(drawn.graph);
    return drawn;
  }, [file]);
  const { width, height } = graph.graph();
  const clues = keysAt(file, ['secrets']).map((id) => textAt(file, ['secrets', id, 'scene']));
  const marks = [
    { key: 'fight', Icon: GiCrossedSwords, isIn: (id: string) => resultsIn(file, id, 'fight').length > 0 },
    { key: 'clue', Icon: GiMagnifyingGlass, isIn: (id: string) => clues.includes(id) },
    { key: 'ending', Icon: GiFinishLine, isIn: (id: string) => resultsIn(file, id, 'end').length > 0 },
  ] as const;
  return (
    <figure aria-label={t('graph')} className="card">
      <div className="overflow-x-auto">
        <div className="relative mx-auto" style={{ width, height }}>
          <svg aria-hidden width={width} height={height} className="absolute fill-none stroke-edge stroke-2">
            {ways.map(({ from, to, barred }) => (
              <polyline
                key={`${from} ${to}`}
                points={graph
                  .edge(from, to)
                  .points?.map(({ x, y }) => `${x},${y}`)
                  .join(' ')}
                strokeDasharray={barred ? '4 5' : undefined}
                strokeLinejoin="round"
              />
            ))}
          </svg>
          {graph.nodes().map((id) => {
            const { x = 0, y = 0 } = graph.node(id);
            const opens = textAt(file, ['opening', 'go']) === id;
            return (
              <button
                key={id}
                type="button"
                style={{ ...BOX, left: x - BOX.width / 2, top: y - BOX.height / 2 }}
                className={`absolute flex flex-col items-center justify-center rounded-lg border bg-raised px-2 text-sm leading-tight hover:border-accent ${opens ? 'border-accent' : 'border-edge'}`}
                onClick={() => {
                  onOpen(id);
                }}
              >
                <span className="line-clamp-2 font-medium">{headingOf(file, ['scenes', id])}</span>
                <span className="flex gap-1.5 text-accent">
                  {marks.map(
                    ({ key, Icon, isIn }) =>
                      isIn(id) && <Icon key={key} role="img" aria-label={t(`marks.${key}`)} />,
                  )}
                </span>
              </button>
            );
          })}
        </div>
      </div>
      <figcaption className="flex flex-wrap justify-center gap-x-4 text-sm text-soft">
        {marks.map(({ key, Icon }) => (
          <span key={key} className="flex items-center gap-1">
            <Icon aria-hidden className="text-accent" /> {t(`marks.${key}`)}
          </span>
        ))}
        <span>{t('marks.barred')}</span>
        {pruned && <span>{t('marks.pruned')}</span>}
      </figcaption>
    </figure>
  );
}
