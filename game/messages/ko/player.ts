import type { playerWords } from "../en/player.ts";

export default {
  noGames: "아직 게임 기록이 없어요.",
  streak: "연승",
  bestStreak: "최다 연승",
  dailyStreak: "연속 성공 일수",
  tries: (tries) => `기회 ${tries}번`,
  winsByTry: "시도 횟수별 승리",
  winsOnTry: (wins, tryNumber) => `${tryNumber}번째 시도: ${wins}승`,
  otherRules: (sets) => `다른 규칙 ${sets}가지`,
  skill: "실력",
  skillLately: (games) => `최근 ${games}판, 오래된 순`,
  skillHelp: "부른 수에 코치가 매긴 점수예요. 100이면 완벽하고, 운은 들어가지 않아요.",
  skillIn: (game, skill) => `${game}: 실력 ${skill}`,
  pastGames: "지난 게임",
  won: "승",
  lost: "패",
  givenUp: "포기",
  showMore: "더 보기",

  yourData: "내 데이터",
  exportAs: (format) => `${format} 내보내기`,
  exportHelp: "JSON에는 저장된 내 정보가 모두, CSV에는 게임이 한 줄에 하나씩 들어 있어요.",
  deleteData: "내 데이터 삭제",
  deleteWarning: (name) =>
    `${name} 님을 모든 기기에서 삭제할까요? 게임과 통계가 지워지고 도전, 수업 방, 대결에서도 빠져요. 되돌릴 수 없어요.`,
  removeFromDevice: "이 기기에서 빼기",
  removeWarning: (name) =>
    `${name} 님을 이 기기에서 뺄까요? 기록은 남지만 다른 기기나 저장해 둔 링크가 있어야 되찾을 수 있어요.`,

  playingAs: (name) => `지금 플레이어: ${name}`,
  playersHelp: "컴퓨터를 함께 쓰나요? 플레이어마다 기록이 따로 남아요.",
  newPlayer: "새 플레이어",
  switchTo: (name) => `${name} 님으로 바꾸기`,
  whoIsThis: (old, name) => `지금 기록은 ${old} 님의 것이에요. ${name} 님은 누구인가요?`,
  someoneElse: "다른 사람이에요: 새 플레이어",
  rename: (old) => `${old} 님 본인이에요: 이름 바꾸기`,
  cancel: "취소",

  anotherDevice: "다른 기기에서 하기",
  transferNote:
    "다른 기기에서 열어 주세요. 이 링크가 있으면 누구나 내 기록으로 게임할 수 있으니 혼자만 보세요.",
  bringPlayer: "플레이어 가져오기",
  pasteLink: "“다른 기기에서 하기”의 링크를 붙여 넣으세요",
  openLink: "링크 열기",
  transferQuestion: (name) => `이 기기에서 ${name} 님으로 할까요?`,
  transferKeeps: (name) => `${name} 님은 플레이어 목록에 남아 있어 다시 바꿀 수 있어요.`,

  lostKey: "서버에 이 플레이어가 더 이상 없어요. 데이터가 삭제되었거나 서버가 초기화되었어요.",
  startFresh: "새로 시작",
  keepsNothing: "이 브라우저는 아무것도 저장하지 않아서, 페이지를 닫으면 나를 잊을 수 있어요.",
  saveLink: "내 플레이어 링크 보관하기",
  inKakaoTalk: "카카오톡 브라우저에는 내 기록이 없고, 여기서 한 게임도 따로 저장돼요.",
  leaveKakaoTalk: "평소 쓰는 브라우저로 열기",
} satisfies typeof playerWords;
