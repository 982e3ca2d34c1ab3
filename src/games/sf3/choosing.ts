/** For a remedy, which may be read in a terminal or anywhere in the window. */
export function whereToChoose(variable: string): string {
  return `on the Street Fighter screen, or set ${variable} to its path`;
}

/** The same remedy, for someone who is on that screen. */
export function choosingHere(remedy: string): string {
  return remedy.replace(new RegExp(whereToChoose('\\w+')), 'here');
}
