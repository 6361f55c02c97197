import type { pupilWords } from "../en/pupil.ts";

export default {
  room: "수업 방",
  roomCode: "방 코드",
  join: "입장",
  whoIsPlaying: "누가 하나요?",
  iAm: (name) => `${name}, 저예요`,
  theTeacher: "선생님",
  playedLast: "이 기기에서 마지막으로 한 사람이에요",
  someoneElse: "다른 사람이에요",
  notYou: "내가 아닌가요?",
  nameIsGiven: "입장하면 이름을 알려 드려요.",
  youAre: (name) => `내 이름: ${name}`,
  round: (number) => `${number}라운드`,
  timeLeft: "남은 시간",
  review: (round) => `${round}라운드 복기`,
  othersPlaying: "아직 라운드 중이에요. 친구에게는 비밀!",
  stages: {
    waiting: "입장했어요! 첫 라운드를 기다려 주세요.",
    ended: "라운드가 끝났어요. 다음 라운드를 기다려 주세요.",
    closed: "수업이 끝났어요. 수고했어요!",
    removed: "선생님이 이 방에서 내보냈어요.",
    unseated: "이 플레이어의 자리가 없어요. 다른 기기로 옮겨졌을 수 있어요.",
  },
  joinAgain: "코드 입력하기",
} satisfies typeof pupilWords;
