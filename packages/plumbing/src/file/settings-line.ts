/** Opens a line of settings, as JSON, in an ARPA or count file. */
export const SETTINGS_PREFIX = "# @nlp ";
