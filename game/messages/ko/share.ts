import type { shareWords } from "../en/share.ts";

export default {
  copy: "복사",
  copied: "복사했어요.",
  copyByHand: "아래 글을 선택해 복사하세요.",
  link: "링크",
  shareLink: "링크 공유",
  qrCode: "링크의 QR 코드",
  localOnly:
    "이 링크는 이 컴퓨터에서만 열려요. 같은 네트워크에 열려면 --host 0.0.0.0 옵션으로 실행하세요.",
} satisfies typeof shareWords;
