// The build puts these constants in front of the service worker.

/** This name changes whenever any file of the site does. */
declare const VERSION: string;
/** This holds the checksum of each file to store, by its path. */
declare const FILES: Record<string, string>;
