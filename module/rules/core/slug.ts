/** Letters of any alphabet and digits, in lower case, joined by hyphens. */
export function slugOf(name: string): string {
  const words = name.normalize("NFC").toLowerCase().replaceAll("ё", "е");
  return (words.match(/[\p{L}\p{N}]+/gu) ?? []).join("-");
}
