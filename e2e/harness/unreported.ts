/**
 * Makes many calls to a page as if they were one. Otherwise Playwright takes a stack trace of each,
 * and reports it as a step, which costs more than the call. It has no public way to do this.
 */
export const unreported = (page, calls) => page._wrapApiCall(calls, { internal: true })
