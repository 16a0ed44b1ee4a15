import type { LatLng } from 'leaflet';
import { useRef, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useSite } from '../content/site-context.ts';
import { rounded } from '../map/point.ts';
import type { Query } from '../search/query.ts';
import { writePoints } from '../search/shapes.ts';
import { AreaDrawing } from './area-drawing.tsx';
import { boxAround, uncoveredGround } from './framing.ts';
import { MapFoot } from './map-foot.tsx';
import { MapMarker } from './map-marker.tsx';
import { MapNotices } from './map-notices.tsx';
import { MapTools } from './map-tools.tsx';
import { OpenedCards } from './opened-cards.tsx';
import type { Leaflet } from './use-leaflet.ts';
import type { MapSearch } from './use-map-search.ts';

/** Well under the server's limit, so that the address is short enough to send in a chat. */
const MOST_CORNERS = 30;

interface MapStageProps {
  leaflet: Leaflet;
  state: MapSearch;
  query: Query;
  heading: string;
  isLoading: boolean;
  isDrawing: boolean;
  setDrawing: (isDrawing: boolean) => void;
}

/** Opens the filters at the box for a place and a distance. */
function askForPlace(): void {
  document.querySelector<HTMLElement>('.map-head a[href="#filters"]')?.click();
  document.querySelector<HTMLElement>('#filter-drawer #near')?.focus();
}

/** The map, and all that floats on it. */
export function MapStage({
  leaflet: { canvas, map, lacksTiles, retryTiles },
  state,
  query,
  heading,
  isLoading,
  isDrawing,
  setDrawing,
}: MapStageProps): ReactElement {
  const { camera, crowds, closer, opened, open, searchIn } = state;
  const { tiles } = useSite().brand;
  const drawButton = useRef<HTMLButtonElement>(null);
  const opener = useRef<Element>(null);

  const stopDrawing = (): void => {
    flushSync(() => setDrawing(false));
    drawButton.current?.focus({ preventScroll: true });
  };
  const searchInside = (corners: LatLng[]): void => {
    const decimals = (camera?.zoom ?? 0) > 15 ? 5 : 4;
    const points = corners.map(({ lat, lng }) => rounded({ latitude: lat, longitude: lng }, decimals));
    stopDrawing();
    searchIn({ polygon: writePoints(points) });
  };
  const searchHere = (): void => {
    if (!map) return;
    // The button is about to go.
    map.getContainer().focus({ preventScroll: true });
    searchIn({ bounds: boxAround(uncoveredGround(map)).join() });
  };
  const close = (): void => {
    const from = opened?.box ? opener.current : document.querySelector('.map-unplaced');
    flushSync(() => open(undefined));
    (from instanceof HTMLElement && from.isConnected ? from : map?.getContainer())?.focus({
      preventScroll: true,
    });
  };

  const troubles = [
    lacksTiles && {
      text: 'The map’s pictures did not load. The markers and list still work.',
      retry: retryTiles,
    },
    closer.hasFailed && { text: 'Closer markers did not load. Check your connection.', retry: closer.retry },
  ];
  const offersSearch = camera?.hasMoved && !isLoading && !isDrawing;
  return (
    <section aria-label="Map of the results" className="map-stage">
      <MapNotices
        waiting={isLoading ? 'Searching...' : closer.isAwaited ? 'Loading markers...' : undefined}
        offer={
          offersSearch
            ? { label: query.polygon ? 'Search this area instead' : 'Search this area', onPress: searchHere }
            : undefined
        }
        troubles={troubles.filter((trouble) => !!trouble)}
      />
      {map && camera && !isDrawing && (
        <MapTools
          map={map}
          zoom={camera.zoom}
          query={query}
          heading={heading}
          drawButton={drawButton}
          onDraw={() => {
            open(undefined);
            setDrawing(true);
          }}
        />
      )}
      <div ref={canvas} />
      {map &&
        crowds.map((crowd) => (
          <MapMarker
            key={crowd.key}
            map={map}
            crowd={crowd}
            card={state.cardIn(crowd)}
            isMarked={state.isCrowdMarked(crowd)}
            onPoint={(isPointed) => state.pointAt(isPointed ? { crowd: crowd.key } : {})}
            onPress={() => {
              setDrawing(false);
              opener.current = document.activeElement;
              state.press(crowd);
            }}
          />
        ))}
      {map && isDrawing && (
        <AreaDrawing
          map={map}
          mostCorners={MOST_CORNERS}
          onDrawn={searchInside}
          onCancel={stopDrawing}
          onName={() => {
            stopDrawing();
            askForPlace();
          }}
        />
      )}
      {opened && (
        <OpenedCards query={query} opened={opened} known={state.cards} onChange={open} onClose={close} />
      )}
      <MapFoot tiles={tiles} />
    </section>
  );
}
