import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatNumber, plural } from '../../lib/text.ts';
import { FigurePanel } from './figure-panel.tsx';
import type { InspectionFigures } from './overview.ts';

export function InspectionCounts({ requested, held, missed, unrecorded }: InspectionFigures): ReactElement {
  return (
    <FigurePanel
      title="Inspections"
      hint="In this period."
      figures={[
        ['Requested', formatNumber(requested)],
        ['Done', formatNumber(held)],
        ['No-show', formatNumber(missed)],
      ]}
    >
      {unrecorded > 0 && (
        <Link
          to="/settings/inspections?period=past"
          className="link -mb-3 inline-flex min-h-11 items-center text-sm"
        >
          {`${plural(unrecorded, 'past inspection has', 'past inspections have')} no outcome yet`}
        </Link>
      )}
    </FigurePanel>
  );
}
