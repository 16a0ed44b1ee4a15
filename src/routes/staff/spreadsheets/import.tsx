import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { REQUESTS } from '../../../features/requests/request.ts';
import { hasRequests } from '../../../features/requests/wishes.server.ts';
import { ImportOutcome, UndoImport } from '../../../features/spreadsheets/display/import-outcome.tsx';
import { ImportProgress } from '../../../features/spreadsheets/display/import-progress.tsx';
import { ImportSetup } from '../../../features/spreadsheets/display/import-setup.tsx';
import { previewQuery } from '../../../features/spreadsheets/display/preview-query.ts';
import { readImportOptions } from '../../../features/spreadsheets/import-form.server.ts';
import { IMPORT_PATH } from '../../../features/spreadsheets/importing/import-files-limits.ts';
import {
  getImport,
  previewImport,
  publishImport,
  startImport,
  undoImport,
} from '../../../features/spreadsheets/imports.server.ts';
import { formatDateTime } from '../../../lib/dates.ts';
import { readId } from '../../../lib/fields.ts';
import { plural } from '../../../lib/text.ts';
import { Pagination } from '../../../ui/pagination.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/import';

const PROBLEMS_PER_PAGE = 50;

export const loader = page(
  'staff',
  async ({ request, params, context: { ctx, actor } }: Route.LoaderArgs) => {
    const paging = { page: pageNumber(request), perPage: PROBLEMS_PER_PAGE };
    const report = await getImport(ctx, actor, params.importId, paging);
    if (report.state !== 'new') {
      // Only whether to offer the link: the page is reloaded often, and matching reads every request.
      const isSettled = report.state === 'done' && !report.isPublishing;
      const hasPublished = report.counts.created > report.drafts.sound + report.drafts.doubtful;
      const mayBeAwaited = isSettled && hasPublished && (await hasRequests(ctx));
      return { report, paging, setup: null, mayBeAwaited };
    }
    const options = readImportOptions(Object.fromEntries(new URL(request.url).searchParams));
    return {
      report,
      paging,
      mayBeAwaited: false,
      setup: { options, preview: await previewImport(ctx, actor, report.id, options) },
    };
  },
);

export const action = actions<Route.ActionArgs>('staff', {
  async start(input, { params, context: { ctx, actor } }) {
    const options = readImportOptions(input);
    const path = `${IMPORT_PATH}/${readId(params.importId)}`;
    if (input.preview) return { to: path + previewQuery(input, options.mapping ?? []) };
    await startImport(ctx, actor, params.importId, options);
    return { to: path };
  },
  async publish(_, { params, context: { ctx, actor } }) {
    await publishImport(ctx, actor, params.importId);
    return {};
  },
  async undo(_, { params, context: { ctx, actor } }) {
    const { stayed } = await undoImport(ctx, actor, params.importId);
    const kept = plural(stayed, 'property', 'properties');
    return { toast: stayed > 0 ? `The import is undone, except for ${kept}` : 'The import is undone' };
  },
});

export const clientAction = keepPageOnFault;

export default function Import({
  loaderData: { report, paging, setup, mayBeAwaited },
}: Route.ComponentProps): ReactElement {
  const files = [report.fileName, report.photosName].filter(Boolean).join(' and ');
  if (setup) {
    return (
      <>
        <BackLink to={IMPORT_PATH}>Back to imports</BackLink>
        <Heading title="Check the import" intro={`${files}. Nothing is saved yet.`} />
        <ImportSetup key={`${report.id} ${setup.preview.worksheets?.chosen}`} {...setup} />
      </>
    );
  }
  return (
    <>
      <BackLink to={IMPORT_PATH}>Back to imports</BackLink>
      <Heading title="Import" intro={`${files} · ${formatDateTime(report.createdAt)}`} />
      <p role="status" className="sr-only">
        {report.state === 'done' && 'The report is ready'}
      </p>
      {report.state === 'running' ? (
        <>
          <ImportProgress key={report.id} summary={report} />
          <div className="mt-4 flex max-sm:flex-col">
            <UndoImport label="Stop and undo" />
          </div>
        </>
      ) : (
        <>
          {mayBeAwaited && (
            <p className="notice mb-4">
              <Link to={`${REQUESTS}?import=${report.id}`} className="link">
                See who is waiting for these properties
              </Link>
            </p>
          )}
          <ImportOutcome report={report} />
          <Pagination {...paging} total={report.problemCount} />
        </>
      )}
    </>
  );
}
