// The worker's calls, which `../quickjs.js` leaves in a global. Only strings cross.

/**
 * @type {{
 *   print(text: string): void, complain(text: string): void, input(): string,
 *   read(name: string): string | undefined, write(name: string, text: string): void,
 *   sleep(seconds: number): void, exit(code: number): never,
 * }}
 */
export const host = Reflect.get(globalThis, "host");
Reflect.deleteProperty(globalThis, "host");
