/** On Linux a browser can name its language "C", which `Intl` refuses. The graphs' library then throws as it loads. */
export function mendLanguage(): void {
  try {
    Intl.getCanonicalLocales(navigator.language);
  } catch {
    Object.defineProperty(navigator, "language", { value: "en" });
  }
}
