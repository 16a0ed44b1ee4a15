import type { ReactElement } from 'react';
import type { QrCode } from '../lib/qr-code.server.ts';

interface QrPictureProps {
  code: QrCode;
  label: string;
  className: string;
}

export function QrPicture({ code: { size, path }, label, className }: QrPictureProps): ReactElement {
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} />
    </svg>
  );
}
