import type { ReactElement } from 'react';
import { ImportPreview } from '../../../features/sales-sheets/display/import-preview.tsx';
import { ImportReport } from '../../../features/sales-sheets/display/import-report.tsx';
import { optionsQuery } from '../../../features/sales-sheets/display/options-query.ts';
import {
  getSaleImport,
  previewSaleImport,
  readSaleImportOptions,
  startSaleImport,
  undoSaleImport,
} from '../../../features/sales-sheets/imports.server.ts';
import { SALE_IMPORT_PATH } from '../../../features/sales-sheets/sale-import.ts';
import { formatDateTime } from '../../../lib/dates.ts';
import { readId } from '../../../lib/fields.ts';
import { Pagination } from '../../../ui/pagination.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/import';

const ROWS_PER_PAGE = 30;

export const loader = page(
  'admin',
  async ({ request, url, params, context: { ctx, actor } }: Route.LoaderArgs) => {
    const paging = { page: pageNumber(request), perPage: ROWS_PER_PAGE };
    const report = await getSaleImport(ctx, actor, params.importId, paging);
    if (report.state !== 'new') return { report, paging, setup: null };
    const options = readSaleImportOptions(Object.fromEntries(url.searchParams));
    const preview = await previewSaleImport(ctx, actor, report.id, options, paging);
    return { report, paging, setup: { options, preview } };
  },
);

export const action = actions<Route.ActionArgs>('admin', {
  async start(input, { params, context: { ctx, actor } }) {
    const path = `${SALE_IMPORT_PATH}/${readId(params.importId)}`;
    if (input.preview) return { to: path + optionsQuery(input) };
    await startSaleImport(ctx, actor, params.importId, readSaleImportOptions(input));
    return { to: path };
  },
  async undo(_, { params, context: { ctx, actor } }) {
    await undoSaleImport(ctx, actor, params.importId);
    return {};
  },
});

export const clientAction = keepPageOnFault;

export default function SaleImport({
  loaderData: { report, paging, setup },
}: Route.ComponentProps): ReactElement {
  return (
    <>
      <BackLink to={SALE_IMPORT_PATH}>Back to imports</BackLink>
      {setup ? (
        <>
          <Heading title="Check the buyers" intro={`${report.fileName}. Nothing is saved yet.`} />
          <ImportPreview
            key={`${report.id} ${setup.preview.worksheets?.chosen}`}
            {...setup}
            paging={paging}
          />
        </>
      ) : (
        <>
          <Heading
            title="Import of buyers"
            intro={`${report.fileName} · ${formatDateTime(report.createdAt)}`}
          />
          <ImportReport report={report} />
          <Pagination {...paging} total={report.rowsWithProblems} />
        </>
      )}
    </>
  );
}
