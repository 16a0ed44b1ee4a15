import type { ReactElement } from 'react';
import { formatNumber } from '../../../lib/text.ts';
import { PathLink } from '../../../ui/path-link.tsx';
import { canBeHad, PLOT_STATES, type Estate, type Plot } from '../estate.ts';
import { byBlock } from '../plot-parts.ts';
import styles from './plot-grid.css?url';

interface PlotGridProps {
  estate: Pick<Estate, 'sizes'>;
  /** In order. `inParts` divides a large estate's. */
  plots: Plot[];
  /** Where a tap on a plot leads, if anywhere. `isFree` is whether it can be had. */
  linkTo?: (plot: Plot, isFree: boolean) => string | undefined;
  chosenId?: number;
}

function Cell({
  plot,
  estate,
  linkTo,
  chosenId,
}: Omit<PlotGridProps, 'plots'> & { plot: Plot }): ReactElement {
  const isFree = canBeHad(estate, plot);
  const sqm = estate.sizes.find(({ name }) => name === plot.size)?.sqm ?? 0;
  const state = plot.state === 'available' ? 'Taken' : PLOT_STATES[plot.state];
  const to = linkTo?.(plot, isFree);
  const look = isFree ? 'free' : plot.state;
  const content = (
    <>
      {`${plot.number}${plot.premiums.length > 0 ? '*' : ''} `}
      <small>{isFree ? `${formatNumber(sqm)} sqm` : state}</small>
    </>
  );
  if (!to) return <span className={look}>{content}</span>;
  const about = [plot.block && `Block ${plot.block}`, isFree && 'available', plot.size, ...plot.premiums];
  return (
    <PathLink
      to={to}
      rel="nofollow"
      className={look}
      title={about.filter(Boolean).join(', ')}
      aria-current={plot.id === chosenId || undefined}
    >
      {content}
    </PathLink>
  );
}

/** Plots by block, each under an h3. A plot that cannot be had says why in a word. */
export function PlotGrid({ plots, ...grid }: PlotGridProps): ReactElement {
  const premiums = [...new Set(plots.flatMap((plot) => plot.premiums))];
  const hasTaken = plots.some((plot) => plot.state === 'available' && !canBeHad(grid.estate, plot));
  const isPromised = grid.estate.sizes.some(
    ({ name, available }) =>
      available < plots.filter((plot) => plot.size === name && canBeHad(grid.estate, plot)).length,
  );
  return (
    <div className="grid grid-cols-1 gap-4">
      <link rel="stylesheet" href={styles} precedence="default" />
      <p className="text-sm text-muted">
        A plot that shows its size is available.
        {premiums.length > 0 && ` A star (*) marks a premium: ${premiums.join(', ')}.`}
        {isPromised && ' Some buyers have yet to be given a plot, so fewer are left than are shown.'}
        {hasTaken && ' “Taken” means that its size is sold out, and it awaits an earlier buyer.'}
      </p>
      {byBlock(plots).map(([block, own]) => (
        <div key={block}>
          {block && <h3 className="mb-2 font-bold">{`Block ${block}`}</h3>}
          <ul className="plot-grid">
            {own.map((plot) => (
              <li key={plot.id}>
                <Cell plot={plot} {...grid} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
