/** The words for handing a link or a result to someone. */
export const shareWords = {
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "Select this text and copy it.",
  link: "Link",
  shareLink: "Share link",
  qrCode: "QR code of the link",
  localOnly: "This link works only on this computer. For your network, serve with --host 0.0.0.0.",
};
