/** Which part of a long list is wanted. */
export interface Paging {
  /** From 1. */
  page: number;
  perPage: number;
}
