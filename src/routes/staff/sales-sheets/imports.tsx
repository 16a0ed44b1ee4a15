import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { beginSaleImport, listSaleImports } from '../../../features/sales-sheets/imports.server.ts';
import { MAX_BUYER_ROWS, SALE_IMPORT_PATH } from '../../../features/sales-sheets/sale-import.ts';
import { SALES } from '../../../features/sales/paths.ts';
import { Downloads } from '../../../features/spreadsheets/display/export-panel.tsx';
import { ImportList } from '../../../features/spreadsheets/display/import-list.tsx';
import { SheetUploadForm } from '../../../features/spreadsheets/display/upload-form.tsx';
import {
  checkImportSize,
  IMPORT_FILES,
} from '../../../features/spreadsheets/importing/import-files-limits.ts';
import { FormSection } from '../../../ui/form-section.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/imports';

export const loader = page('admin', async ({ context: { ctx, actor } }: Route.LoaderArgs) => ({
  imports: await listSaleImports(ctx, actor),
}));

export const action = actions<Route.ActionArgs>(
  'admin',
  {
    async begin(input, { context: { ctx, actor } }) {
      return { to: `${SALE_IMPORT_PATH}/${await beginSaleImport(ctx, actor, input)}` };
    },
  },
  ({ context }) => context.acceptSomeFiles(1, IMPORT_FILES.file.bytes, checkImportSize),
);

export const clientAction = keepPageOnFault;

export default function SaleImports({ loaderData: { imports } }: Route.ComponentProps): ReactElement {
  return (
    <>
      <BackLink to={SALES}>Back to sales</BackLink>
      <Heading
        title="Import and export sales"
        intro="Move in the buyers you already have, with what each has paid. Set up their estates and plots first."
      />
      <div className="grid grid-cols-1 gap-4">
        <SheetUploadForm
          title="Import buyers"
          mostRows={MAX_BUYER_ROWS}
          template={`${SALE_IMPORT_PATH}/template`}
        />
        <FormSection title="Export">
          <Downloads
            records="ledger"
            folder="/settings/sales/export"
            title="The ledger"
            hint="One row for each entry, for your accountant. Large payments are marked, and samples are left out."
          />
          <Link
            to="/settings/site/reporting"
            className="link -my-2 inline-flex min-h-11 items-center justify-self-start"
          >
            Set what counts as large
          </Link>
          <Downloads
            records="commission"
            folder="/settings/sales/export"
            title="Realtors’ commission"
            hint="What each sale has earned, each payout, and the tax withheld."
          />
        </FormSection>
        {imports.length > 0 && (
          <FormSection title="Earlier imports">
            <ImportList imports={imports} path={SALE_IMPORT_PATH} />
          </FormSection>
        )}
      </div>
    </>
  );
}
