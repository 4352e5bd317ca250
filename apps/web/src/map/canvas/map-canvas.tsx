'use client';

import type { MapPoint, MapView, SightView } from '@ai-dm/shared';
import { useTranslations } from 'next-intl';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { LuMaximize, LuMinus, LuPlus } from 'react-icons/lu';
import type { PictureTile } from '../picture/tiles.ts';
import { Camera } from './camera.ts';
import type { Mark } from './marks.ts';
import { Label, Token, TrapSign } from './pieces.tsx';
import { frontierOf, wholeOf } from './squares.ts';
import type { Progress, Stage } from './stage.ts';
import { steer, type Handlers } from './steering.ts';

export type { Mark } from './marks.ts';
export type { MapPointer } from './steering.ts';

interface Props extends Handlers {
  map: MapView;
  /** With null there is no fog, and there are no tokens. */
  sight: SightView | null;
  tiles?: readonly PictureTile[];
  marks?: readonly Mark[];
  /** Walls as coloured lines, as an editor needs them over a picture. */
  outline?: boolean;
  /** A sign on difficult terrain and cover. A picture always has them. */
  signs?: boolean;
  /** It is brought into view whenever it changes. */
  follow?: MapPoint;
  /** The camera frames all of the map, and not just what is known of it. */
  framesAll?: boolean;
  /** True takes the key. Otherwise the arrows pan, and +, - and 0 zoom. */
  onKey?: (event: KeyboardEvent) => boolean;
  label: string;
  describedBy?: string;
  /** As in CSS. */
  cursor?: string;
  /** More pieces, placed with `boxAt`. */
  children?: ReactNode;
}

const NONE: never[] = [];
const ZOOM_STEP = 1.3;
const PAN_PIXELS = 60;
const KEYS: Record<string, (camera: Camera) => void> = {
  ArrowLeft: (camera) => {
    camera.pan(PAN_PIXELS, 0);
  },
  ArrowRight: (camera) => {
    camera.pan(-PAN_PIXELS, 0);
  },
  ArrowUp: (camera) => {
    camera.pan(0, PAN_PIXELS);
  },
  ArrowDown: (camera) => {
    camera.pan(0, -PAN_PIXELS);
  },
  '+': (camera) => {
    camera.zoom(ZOOM_STEP);
  },
  '=': (camera) => {
    camera.zoom(ZOOM_STEP);
  },
  '-': (camera) => {
    camera.zoom(1 / ZOOM_STEP);
  },
  '0': (camera) => {
    camera.fit();
  },
};
const BUTTONS = [
  { name: 'zoomIn', key: '+', Icon: LuPlus },
  { name: 'zoomOut', key: '-', Icon: LuMinus },
  { name: 'fit', key: '0', Icon: LuMaximize },
] as const;

/** Fills its parent. Pixi draws the ground, the light and the marks; tokens and text are elements over it. */
export function MapCanvas(props: Props): ReactNode {
  const { map, sight, tiles = NONE, marks = NONE, outline = false, follow, framesAll, onKey } = props;
  const signs = (props.signs ?? false) || map.picture !== undefined;
  const t = useTranslations('battleMap.canvas');
  const [camera] = useState(() => new Camera());
  const [stage, setStage] = useState<Stage>();
  const [progress, setProgress] = useState<Progress | 'loading' | 'failed'>('loading');
  const surface = useRef<HTMLDivElement>(null);
  const pieces = useRef<HTMLDivElement>(null);
  const shownId = useRef<string>(undefined);
  const handlers = useEffectEvent((): Handlers => props);

  useLayoutEffect(() => {
    const element = surface.current;
    if (!element) return;
    const ending = new AbortController();
    steer(element, camera, () => handlers(), ending.signal);
    const unwatch = camera.watch(() => {
      const { x, y, scale } = camera;
      if (pieces.current)
        pieces.current.style.cssText = `translate:${x}px ${y}px;font-size:${scale}px;width:${scale}px;height:${scale}px`;
    });
    const observer = new ResizeObserver(() => {
      camera.resize(element.clientWidth, element.clientHeight);
    });
    observer.observe(element);
    const opening = import('./stage.ts').then(({ Stage }) => Stage.open(camera, setProgress));
    opening.then(
      (opened) => {
        if (ending.signal.aborted) {
          opened.close();
          return;
        }
        ending.signal.addEventListener('abort', () => {
          opened.close();
        });
        opened.canvas.className = 'absolute inset-0 size-full';
        element.prepend(opened.canvas);
        setStage(opened);
      },
      () => {
        setProgress('failed');
      },
    );
    return () => {
      ending.abort();
      observer.disconnect();
      unwatch();
      setStage(undefined);
    };
  }, [camera]);

  const [followX, followY] = [follow?.x, follow?.y];
  useLayoutEffect(() => {
    camera.follow(followX === undefined || followY === undefined ? undefined : { x: followX, y: followY });
  }, [camera, followX, followY]);
  useLayoutEffect(() => {
    camera.know((framesAll ? wholeOf : frontierOf)(map), shownId.current !== map.id);
    shownId.current = map.id;
  }, [camera, map, framesAll]);
  useEffect(() => {
    stage?.show({ map, sight, tiles, marks, outline, signs });
  }, [stage, map, sight, tiles, marks, outline, signs]);

  function press(event: KeyboardEvent): void {
    const own = event.ctrlKey || event.metaKey || event.altKey ? undefined : KEYS[event.key];
    if (onKey?.(event)) event.preventDefault();
    else if (own) {
      event.preventDefault();
      own(camera);
    }
  }

  return (
    <div className="relative isolate size-full overflow-clip bg-black">
      <div
        ref={surface}
        role="application"
        tabIndex={0}
        aria-label={props.label}
        aria-describedby={props.describedBy}
        data-progress={progress}
        onKeyDown={press}
        className="absolute inset-0 isolate touch-none outline-none select-none after:pointer-events-none after:absolute after:inset-0 after:border-[#ffc35c] focus-visible:after:border-2"
        style={{ cursor: props.cursor ?? 'grab' }}
      >
        <div ref={pieces} aria-hidden data-pieces className="pointer-events-none absolute top-0 left-0">
          {map.traps.map((trap, index) => (
            <TrapSign key={index} trap={trap} />
          ))}
          {sight?.tokens.map((token) => (
            <Token key={`${map.id} ${token.id}`} token={token} />
          ))}
          {marks.map(
            (mark, index) =>
              mark.kind === 'label' && (
                <Label key={index} at={mark.at} tone={mark.tone}>
                  {mark.text}
                </Label>
              ),
          )}
          {props.children}
        </div>
      </div>
      {progress !== 'drawing' && progress !== 'drawn' && (
        <p
          role="status"
          className="pointer-events-none absolute inset-x-14 top-2 mx-auto w-fit rounded-lg bg-panel px-3 py-1 text-center text-sm"
        >
          {t(progress)}
        </p>
      )}
      <div className="absolute right-2 bottom-2 flex landscape:flex-col rounded-lg border border-rule bg-panel">
        {BUTTONS.map(({ name, key, Icon }) => (
          <button
            key={name}
            type="button"
            title={t(name)}
            aria-label={t(name)}
            className="button-quiet min-h-9 min-w-9"
            onClick={() => KEYS[key]?.(camera)}
          >
            <Icon aria-hidden />
          </button>
        ))}
      </div>
    </div>
  );
}
