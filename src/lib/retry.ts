const READ_RETRIES = 2;
/** What a proxy answers while the server restarts. */
const PASSING_FAULTS = [502, 503, 504];

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function backOff(attempt: number): number {
  return Math.min(1000 * 2 ** attempt, 30_000);
}

/** Tries a failed read twice more. A write is never repeated here. */
export function withReadRetries(send: typeof fetch, wait = sleep): typeof fetch {
  return async (input, init) => {
    const method = init?.method ?? (input instanceof Request ? input.method : 'GET');
    const signal = init?.signal ?? (input instanceof Request ? input.signal : undefined);
    for (let attempt = 0; attempt < READ_RETRIES && method.toUpperCase() === 'GET'; attempt += 1) {
      try {
        const response = await send(input, init);
        if (!PASSING_FAULTS.includes(response.status)) return response;
      } catch (error) {
        if (signal?.aborted) throw error;
      }
      await wait(backOff(attempt));
    }
    return send(input, init);
  };
}
