/** `work` with a memory of its answers, for a batch in which the same texts recur. It starts afresh when full. */
export function remembering<T>(work: (text: string) => T, size = 10_000): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    if (answers.has(text)) return answers.get(text) as T;
    if (answers.size >= size) answers.clear();
    const answer = work(text);
    answers.set(text, answer);
    return answer;
  };
}
