import { section, tick } from './settings.server.ts';

export const photos = section({
  title: 'Watermark',
  summary: 'The company’s name on property photos.',
  group: 'Settings',
  settings: {
    watermark: tick(
      'Put the company’s name on property photos',
      false,
      'Applies to photos added from now on. It cannot be taken off a photo later.',
    ),
  },
});
