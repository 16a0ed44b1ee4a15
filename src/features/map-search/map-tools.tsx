import type { Map as LeafletMap } from 'leaflet';
import { BellRing, Minus, PenLine, Plus } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import { Link } from 'react-router';
import { useSite } from '../content/site-context.ts';
import { ShareButton } from '../listings/display/share-button.tsx';
import { searchPath, type Query } from '../search/query.ts';
import { MAX_ZOOM, MIN_ZOOM } from './use-leaflet.ts';

interface MapToolsProps {
  map: LeafletMap;
  zoom: number;
  query: Query;
  heading: string;
  drawButton: Ref<HTMLButtonElement>;
  onDraw: () => void;
}

export function MapTools({ map, zoom, query, heading, drawButton, onDraw }: MapToolsProps): ReactElement {
  const { origin } = useSite();
  const search = { ...query, page: 1 };
  return (
    <div className="map-tools">
      <div>
        <button ref={drawButton} type="button" aria-label="Draw an area" onClick={onDraw}>
          <PenLine /> Draw
        </button>
        {(query.polygon || query.bounds || query.near) && (
          <>
            <ShareButton title={heading} url={origin + searchPath(search)} />
            <Link to={searchPath(search, '/alerts/new')} aria-label="Alert me about this area">
              <BellRing /> Alert
            </Link>
          </>
        )}
      </div>
      <div className="map-zoom">
        <button
          type="button"
          aria-label="Zoom in"
          aria-disabled={zoom >= MAX_ZOOM}
          onClick={() => map.zoomIn()}
        >
          <Plus />
        </button>
        <button
          type="button"
          aria-label="Zoom out"
          aria-disabled={zoom <= MIN_ZOOM}
          onClick={() => map.zoomOut()}
        >
          <Minus />
        </button>
      </div>
    </div>
  );
}
