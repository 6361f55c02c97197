// What scripts/build-page.ts gives the page's code.

declare module "*.css";

/** The address of the coach's worker, which has a hash in it. */
declare const WORKER_URL: string;
