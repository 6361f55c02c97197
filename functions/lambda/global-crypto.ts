import { randomFillSync, randomUUID } from "node:crypto";

/**
 * The build puts this in place of the global `crypto`. The game and the SDK want only random values
 * from it, and touching the real one loads all of Web Crypto.
 */
export const crypto = { getRandomValues: randomFillSync, randomUUID };
