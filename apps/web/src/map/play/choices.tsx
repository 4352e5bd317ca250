import type { MapToken } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { OverruleCreature } from '../../rulings/overrule-creature.tsx';
import { useTable } from '../../table/live/use-table.ts';
import { GROUPS } from '../../table/moves/calm-moves.tsx';
import { ActionList } from '../../table/moves/fight-moves.tsx';
import { useAwaited } from '../../table/moves/use-awaited.ts';
import { Modal } from '../../ui/modal.tsx';
import { BeginFight } from './begin-fight.tsx';
import type { Door, Thing } from './things.ts';
import { aimAt } from './use-keys.ts';
import { isAimed, LOOK, targetOf, type Play } from './use-play.ts';

export const CHIP = 'button shrink-0 px-3 text-sm whitespace-nowrap lg:pointer-fine:min-h-7.5';

interface Props {
  play: Play;
  /** A choice takes its button away, so the focus goes back to the map. */
  toMap: () => void;
}

interface OrderProps extends Props {
  command: string;
  input: object;
  children: string;
}

function Order({ play, toMap, command, input, children }: OrderProps): ReactNode {
  const { run, working } = useTable();
  return (
    <button
      type="button"
      className={CHIP}
      disabled={working}
      onClick={() => {
        run(command, input);
        play.setMode(LOOK);
        toMap();
      }}
    >
      {children}
    </button>
  );
}

function FightButton({ monsterIds }: { monsterIds?: string[] }): ReactNode {
  const title = useTranslations('battleMap.orders')('fight');
  return (
    <Modal
      title={title}
      trigger={
        <button type="button" className={CHIP}>
          {title}
        </button>
      }
    >
      {(close) => <BeginFight monsterIds={monsterIds} onDone={close} />}
    </Modal>
  );
}

function DoorChoices({ door: { id, kind, open, locked }, ...props }: Props & { door: Door }): ReactNode {
  const t = useTranslations('battleMap.orders');
  const gm = useTable().view.table.role === 'gm';
  if (!gm && !props.play.self?.movable) return null;
  const order = (label: Parameters<typeof t>[0], input: object): ReactNode => (
    <Order {...props} command="use-door" input={{ doorId: id, ...input }}>
      {t(label)}
    </Order>
  );
  return (
    <>
      {(gm || !locked) && order(open ? 'close' : 'open', { open: !open })}
      {gm && order(locked ? 'unlock' : 'lock', { open: false, locked: !locked })}
      {!gm && locked && order('pick', { open: true, how: 'pick' })}
      {!gm && locked && order('force', { open: true, how: 'force' })}
      {kind === 'secret-door' && (
        <Order {...props} command="reveal-on-map" input={{ id }}>
          {t('reveal')}
        </Order>
      )}
    </>
  );
}

function TokenChoices({ token, ...props }: Props & { token: MapToken }): ReactNode {
  const t = useTranslations('battleMap.orders');
  const { rulings, fight, table } = useTable().view;
  const waiting = table.role === 'gm' && !token.hero && !fight?.order.some(({ id }) => id === token.id);
  return (
    <>
      {token.hidden && (
        <Order {...props} command="reveal-on-map" input={{ id: token.id }}>
          {t('reveal')}
        </Order>
      )}
      {waiting && !fight && <FightButton monsterIds={[token.id]} />}
      {waiting && fight && (
        <Order {...props} command="begin-map-fight" input={{ monsterIds: [token.id] }}>
          {t('join')}
        </Order>
      )}
      {rulings?.creatures.some(({ id }) => id === token.id) && (
        <OverruleCreature id={token.id} className={CHIP}>
          {t('figures')}
        </OverruleCreature>
      )}
    </>
  );
}

function ThingChoices({ thing, ...props }: Props & { thing: Thing }): ReactNode {
  const t = useTranslations('battleMap.orders');
  if (thing.kind === 'door') return <DoorChoices {...props} door={thing.door} />;
  if (thing.kind === 'token') return <TokenChoices {...props} token={thing.token} />;
  return (
    !thing.trap.state && (
      <Order {...props} command="reveal-on-map" input={{ id: thing.trap.id }}>
        {t('reveal')}
      </Order>
    )
  );
}

/** The buttons below the map: the turn's actions, or what can be done with the thing that is picked. */
export function Choices(props: Props): ReactNode {
  const t = useTranslations('battleMap');
  const groups = useTranslations('moves.groups');
  const { view, working } = useTable();
  const awaited = useAwaited();
  const { play, toMap } = props;
  const { mode, picked, powers, power, aim, variant } = play;
  if (picked) return <ThingChoices {...props} thing={picked} />;
  if (power)
    return (
      <>
        <button
          type="button"
          className={`${CHIP} button-main`}
          disabled={working || !aim?.actionId}
          onClick={() => {
            play.strike(play.cursor?.at);
            toMap();
          }}
        >
          {power.label}
        </button>
        <div className="flex shrink-0 gap-1 [&>select]:w-36">{variant.picks}</div>
      </>
    );
  if (mode.kind !== 'look' || view.prompt) return null;
  if (awaited) return <p className="text-sm text-soft">{awaited}</p>;
  // A foe that is not in sight cannot be pointed at.
  const others = view.actions.filter(
    (action) => action.kind !== 'end-turn' && !(isAimed(action) && targetOf(action, play.sight)),
  );
  // Among them are the torch and the Light cantrip.
  const carried = view.actions.filter(({ kind }) => GROUPS.powers.some((each) => each === kind));
  return (
    <>
      {powers.map((action, index) => (
        <button
          key={action.id}
          type="button"
          className={CHIP}
          aria-label={t('aim', { label: action.label })}
          aria-keyshortcuts={index < 9 ? String(index + 1) : undefined}
          disabled={working}
          onClick={({ detail }) => {
            aimAt(play, index, detail === 0 ? 'keys' : 'touch');
            toMap();
          }}
        >
          {index < 9 && (
            <kbd
              data-key={index + 1}
              className="font-sans text-xs text-soft before:content-[attr(data-key)] pointer-coarse:hidden"
            />
          )}
          {action.label}
        </button>
      ))}
      {view.fight?.left && others.length > 0 && (
        <ActionList title={t('more')} actions={others} className={CHIP} />
      )}
      {!view.fight && carried.length > 0 && (
        <ActionList title={groups('powers')} actions={carried} className={CHIP} />
      )}
      {play.self?.movable && play.self.hero && (!view.fight || view.fight.left?.action) && (
        <Order
          {...props}
          command="search-map"
          input={view.table.role === 'gm' ? { heroId: play.self.id } : {}}
        >
          {t('orders.search')}
        </Order>
      )}
      {view.table.role === 'gm' && !view.fight && (
        <>
          {play.sight.tokens.some(({ hero, health }) => !hero && health !== 'gone') && <FightButton />}
          <Order {...props} command="put-map-away" input={{}}>
            {t('orders.putAway')}
          </Order>
        </>
      )}
    </>
  );
}
