const unescape = (text) => text?.replaceAll('&amp;', '&');

/** What a crawler that runs no scripts reads of a page. */
export async function crawl(site, path, options) {
  const response = await site.call(`GET ${path}`, options);
  const [head] = response.text.split('</head>');
  const tags = head.matchAll(/<meta (?:name|property)="([^"]+)" content="([^"]*)"/g);
  const data = response.text.matchAll(/<script type="application\/ld\+json">(.*?)<\/script>/gs);
  return {
    ...response,
    meta: Object.fromEntries([...tags].map(([, name, content]) => [name, unescape(content)])),
    canonical: unescape(/<link rel="canonical" href="([^"]+)"/.exec(head)?.[1]),
    data: Object.fromEntries(
      [...data].map(([, json]) => JSON.parse(json)).map((thing) => [thing['@type'], thing]),
    ),
    links: [...response.text.matchAll(/<a [^>]*href="([^"]+)"/g)].map(([, href]) => unescape(href)),
    words: response.text.replace(/<script.*?<\/script>|<[^>]+>/gs, ' ').replace(/\s+/g, ' '),
  };
}

/** An absolute address of the site, as `site.call` takes it. */
export const pathOf = (url) => url.replace(/^https?:\/\/[^/]+/, '');

export async function sitemapPaths(site, path = '/sitemap.xml') {
  const { text } = await site.call(`GET ${path}`);
  return [...text.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => pathOf(url));
}
