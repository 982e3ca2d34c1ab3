declare const RINGSIDE_VERSION: string;
