// Loaded on demand, with Leaflet and its styles: only types may be imported from here. It uses no utility
// classes, since the build would add them to the styles of the list.
import 'leaflet/dist/leaflet.css';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { NavigationType, useNavigation, useNavigationType } from 'react-router';
import { formatNumber, plural } from '../../lib/text.ts';
import { Pagination } from '../../ui/pagination.tsx';
import { CurrencyChoice } from '../content/rates/currency-choice.tsx';
import { useSite } from '../content/site-context.ts';
import { OfferedLinks, type Offers } from '../search/controls/offered-links.tsx';
import type { Search } from '../search/controls/use-search.ts';
import { PAGE_SIZE, searchPath } from '../search/query.ts';
import { CardStrip } from './card-strip.tsx';
import './map-stage.css';
import { MapStage } from './map-stage.tsx';
import './map-view.css';
import { useLeaflet } from './use-leaflet.ts';
import { useMapSearch, type Found } from './use-map-search.ts';

/** The parts of the results page that both views show. */
interface SharedParts {
  heading: string;
  searchRow: ReactNode;
  viewSwitch: ReactNode;
  drawer: ReactNode;
  sort: ReactNode;
  remarks: ReactNode;
  noResults: ReactNode;
}

export interface MapViewProps {
  search: Search;
  found: Found & { offers: Offers[] };
  parts: SharedParts;
}

export function MapView({ search, found, parts }: MapViewProps): ReactElement {
  const { query } = found;
  const { total, unplaced, left_out: leftOut } = found.map.overview;
  const leaflet = useLeaflet(useSite().brand.tiles.address);
  const state = useMapSearch(leaflet.map, search, found);
  const isLoading = useNavigation().location?.pathname === '/properties';
  const [isDrawing, setDrawing] = useState(false);

  // The link that led here has gone with the list, and took the focus with it.
  const [wasAskedFor] = useState(useNavigationType() !== NavigationType.Pop);
  useEffect(() => {
    if (wasAskedFor) document.getElementById('results')?.focus({ preventScroll: true });
  }, [wasAskedFor]);

  // The map has its own way to those that cannot be placed.
  const offers = found.offers.filter(({ links }) => !links.some(({ path }) => path.includes('placed=false')));
  const missing = unplaced + leftOut;
  const openMissing = (): void => {
    setDrawing(false);
    const title = `${plural(missing, 'property', 'properties')} that we cannot place on the map`;
    state.open({ narrowing: { placed: false }, title, page: 1 });
  };

  return (
    <div className="map-view" data-drawing={isDrawing || undefined} data-opened={state.opened && true}>
      <div className="map-head">
        <h1>{parts.heading}</h1>
        {parts.viewSwitch}
        <div className="map-search-row">{parts.searchRow}</div>
        {parts.drawer}
      </div>
      <div className="map-column">
        <div className="map-remarks">
          {parts.remarks}
          {total === 0 ? <OfferedLinks offers={offers} /> : <CurrencyChoice className="map-currencies" />}
        </div>
        <section aria-labelledby="results" className="map-results">
          <div className="map-summary">
            <h2 id="results" tabIndex={-1} aria-live="polite" aria-atomic>
              {plural(total, 'property', 'properties')}
            </h2>
            {missing > 0 && (
              <button type="button" className="map-unplaced" onClick={openMissing}>
                {`${formatNumber(missing)} ${leftOut > 0 && total > 0 ? 'more ' : ''}not on the map`}
              </button>
            )}
            {parts.sort}
          </div>
          <button
            type="button"
            className="map-skip"
            onClick={() => leaflet.map?.getContainer().focus({ preventScroll: true })}
          >
            Skip to the map
          </button>
          <div aria-busy={isLoading}>
            {total === 0 ? (
              parts.noResults
            ) : (
              <CardStrip
                key={searchPath(query)}
                label="Results"
                cards={state.cards}
                current={state.current?.listing.id}
                isMarked={state.isCardMarked}
                onPoint={(card) => state.pointAt({ card: card?.listing.id })}
                onSwipe={state.swipeTo}
              >
                {total > PAGE_SIZE ? (
                  <Pagination page={query.page} total={total} perPage={PAGE_SIZE} />
                ) : (
                  offers.length > 0 && <OfferedLinks offers={offers} />
                )}
              </CardStrip>
            )}
          </div>
        </section>
      </div>
      <MapStage
        leaflet={leaflet}
        state={state}
        query={query}
        heading={parts.heading}
        isLoading={isLoading}
        isDrawing={isDrawing}
        setDrawing={setDrawing}
      />
    </div>
  );
}
