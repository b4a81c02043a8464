/** The site's files, which the build lists for the service worker. */
declare const BUILD: { version: string; shell: string[]; runtimes: string[] };
