// Constants that the build fills in. All but the first are the static site's alone.

/** Whether the rooms run in this browser, and not on a server. */
declare const IS_SITE: boolean;
declare const WORKER_FILE: string;
/** The published name of each file that the Worker may need. */
declare const DATA_FILES: Record<string, string>;
/** What is kept at the first visit. */
declare const FIRST_FILES: string[];
declare const PAGE: string;
declare const CREDITS: string;
