/** Multipart data. An array repeats its field; a File is sent as a file. */
export function multipart(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    for (const item of [value].flat()) if (item !== undefined) form.append(name, item);
  }
  return form;
}

/**
 * A client of the site at `url`: `call('POST /api/properties', { as, body })`. `as` is an account.
 * `body` is sent as JSON, unless it is a string, FormData or URLSearchParams. Redirects are not followed.
 */
export function clientOf(url) {
  return async (line, { as, body, headers } = {}) => {
    const [method, path] = line.split(/ (.*)/);
    const isJson = body !== undefined && !(body instanceof FormData || body instanceof URLSearchParams);
    const credentials = path.startsWith('/api/')
      ? { authorization: `Bearer ${as?.token}` }
      : { cookie: `token=${as?.token}` };
    const response = await fetch(url + path, {
      method,
      redirect: 'manual',
      headers: { ...(as && credentials), ...(isJson && { 'content-type': 'application/json' }), ...headers },
      body: isJson && typeof body !== 'string' ? JSON.stringify(body) : body,
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJsonAnswer = response.headers.get('content-type')?.includes('json') && bytes.length > 0;
    const text = bytes.toString();
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      text,
      body: isJsonAnswer ? JSON.parse(text) : undefined,
    };
  };
}
