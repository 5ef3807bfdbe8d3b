/**
 * Whether this is a bundler's build for players. That leaves out the checks on how mechanics and keys
 * are declared: those are code, so they cannot differ from what development and the tests have run.
 */
export const IS_PRODUCTION: boolean =
  (import.meta as { env?: { PROD?: boolean } }).env?.PROD === true
