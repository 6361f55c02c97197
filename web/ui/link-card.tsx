import "./link-card.css";
import type { JSX } from "preact";
import { isLoopback, linkTo } from "./links.ts";
import { QrCode } from "./qr-code.tsx";
import { Share, words } from "./share.tsx";

/** A link to hand to someone: as a QR code, as text, and through the share sheet. */
export default function LinkCard({ path, note }: { path: string; note: string }): JSX.Element {
  const link = linkTo(path);
  return (
    <div class="card link-card">
      <QrCode link={link} />
      <p>{note}</p>
      <input
        readOnly
        aria-label={words.link}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      {isLoopback(link) && <p class="quiet">{words.localOnly}</p>}
      <Share label={words.shareLink} text={link} />
    </div>
  );
}
