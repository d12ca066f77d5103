export function quoteWord(word: string): string {
  return /^[\p{L}\p{N}_./-][\p{L}\p{N}_./=-]*$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Words as a command line that a user can paste. */
export function quoteWords(words: readonly string[]): string {
  return words.map(quoteWord).join(" ");
}
