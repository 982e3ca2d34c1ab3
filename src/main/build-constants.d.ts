declare const RINGSIDE_VERSION: string;

/** The exported match page's `script`, `styles` and `licenses`, as JSON in Base64. */
declare module 'virtual:match-page' {
  const built: string;
  export default built;
}
