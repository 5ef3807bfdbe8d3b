/** The `name` of the `meta` element that holds a page's servers. */
export const SETTING_NAME = 'orrery-online'
