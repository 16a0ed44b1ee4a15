import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import type { BackupWarning } from './backups.server.ts';

const PAGE = '/settings/backups';
const FIRST_PAGES = ['/settings', '/settings/overview'];

/** A failure shows on every page of the dashboard; advice only on the pages where a visit begins. */
export function BackupNotice({ warning }: { warning: BackupWarning | undefined }): ReactNode {
  const { pathname } = useLocation();
  if (!warning || pathname === PAGE || !(warning.isUrgent || FIRST_PAGES.includes(pathname))) return null;
  return (
    <p className={`notice mb-5 ${warning.isUrgent ? 'failure' : ''}`}>
      {warning.text}{' '}
      <Link to={PAGE} className="font-bold whitespace-nowrap underline">
        See backups
      </Link>
    </p>
  );
}
