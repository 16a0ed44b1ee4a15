/** An account made on the command line has no name yet, and its email must not become public. */
export function fullName({ first_name, last_name }: { first_name: string; last_name: string }): string {
  return `${first_name} ${last_name}`.trim() || 'Our team';
}
