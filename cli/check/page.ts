import { extname } from "node:path";
import {
  CACHE_CONTROL,
  HASHED_FOLDER,
  readSettings,
  SECURITY_HEADERS,
} from "../../functions/site.ts";
import { type Reply, request } from "../request.ts";
import { Failure } from "../shell.ts";
import { expect, expectHeader, expectStatus } from "./expect.ts";

/** Under `nosniff`, a browser ignores these files if they come as anything else. */
const TYPES: Record<string, string> = { ".js": "javascript", ".css": "text/css" };

export function checkPage(page: Reply): void {
  expectStatus("The page", page, 200);
  expectHeader("The page", page, "content-type", "text/html");
  try {
    readSettings(page.text);
  } catch {
    throw new Failure("The page has no settings, so it is not NumBaseBall's.");
  }
}

export function checkSecurityHeaders(page: Reply): void {
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) {
    expectHeader("The page", page, name, value);
  }
}

export function checkPageCaching(page: Reply): void {
  expectHeader("The page", page, "cache-control", CACHE_CONTROL.other);
}

export async function checkAssets(page: Reply, home: URL): Promise<void> {
  const assets = [
    ...page.text.matchAll(/<(?:script|link)\b[^>]*\b(?:src|href)="(?!data:)([^"]+)"/g),
  ];
  expect(assets.length > 0, "The page loads no script.");
  for (const [, link = ""] of assets) {
    const url = new URL(link, home);
    expect(url.origin === home.origin, `The page loads ${link} from a third party.`);
    const asset = await request(url);
    expectStatus(link, asset, 200);
    const type = TYPES[extname(url.pathname)];
    if (type) expectHeader(link, asset, "content-type", type);
    const isHashed = url.pathname.startsWith(`/${HASHED_FOLDER}/`);
    expectHeader(link, asset, "cache-control", CACHE_CONTROL[isHashed ? "hashed" : "other"]);
  }
}
