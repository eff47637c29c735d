/** Users' text with its control characters spelled out, so that it cannot drive a terminal. */
export function printable(text: string): string {
  return text.replace(
    /\p{Cc}/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

/** `printable` for whole lines, which keep their tabs and line feeds. */
export function printableLines(text: string): string {
  return text.replace(/[^\t\n]+/g, printable);
}
