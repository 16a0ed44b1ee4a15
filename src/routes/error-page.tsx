import type { ReactElement } from 'react';
import { isRouteErrorResponse, Link, useLocation } from 'react-router';
import { PageMeta } from '../features/site/page-meta.tsx';
import { UNEXPECTED } from '../lib/errors.ts';
import house from '../ui/pictures/no-photo.svg';

function describe(error: unknown): { title: string; text: string; mayPass?: boolean } {
  if (isRouteErrorResponse(error) && error.status < 500) {
    const { refusal } = (error.data ?? {}) as { refusal?: string };
    if (error.status !== 404)
      return { title: 'This page is not open to you', text: refusal ?? 'It cannot be used in this way.' };
    return {
      title: refusal ?? 'Page not found',
      text: 'It may have been removed, or the address may have a mistake in it.',
    };
  }
  // A request that never arrives is the browser's TypeError; the server's own errors come as plain ones.
  if (error instanceof TypeError) {
    return {
      title: 'No connection',
      text: 'We could not reach the site. Check your data or WiFi, then try again.',
      mayPass: true,
    };
  }
  return {
    title: UNEXPECTED,
    text: 'The fault is ours, not yours. Please try again in a moment.',
    mayPass: true,
  };
}

export function ErrorPage({ error }: { error: unknown }): ReactElement {
  const { title, text, mayPass } = describe(error);
  const { pathname, search } = useLocation();
  return (
    <div className="page flex flex-col items-center pt-6 pb-section text-center">
      <PageMeta title={title} />
      <img src={house} alt="" width={400} height={300} />
      <h1 className="title">{title}</h1>
      <p className="mt-3 max-w-md text-muted">{text}</p>
      <div className="mt-7 flex flex-wrap justify-center gap-3">
        <Link to={mayPass ? pathname + search : '/properties'} replace={mayPass} className="button">
          {mayPass ? 'Try again' : 'Browse properties'}
        </Link>
        <Link to="/" className="button outlined">
          Go to the home page
        </Link>
      </div>
    </div>
  );
}
