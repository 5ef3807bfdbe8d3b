/** Fetches one of the site's own files, or throws in words for the page. */
export async function fetchOwn(url: string, what: string): Promise<Response> {
  const response = await fetch(url).catch(() => undefined)
  if (!response?.ok) throw new Error(`${what} could not be fetched.`)
  return response
}
