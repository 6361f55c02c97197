import type { DailyStats } from "../api/games.ts";
import { type CalendarDate, currentDates, dayAfter, isOverEverywhere } from "../calendar.ts";

/**
 * A player's daily puzzles in one mode. Across the time zones, up to three dates are "today" at
 * once, and can be finished in any order. So each waits in `days`, and joins the streak only when
 * it is over everywhere.
 */
export interface DailyLog {
  streak: number;
  best: number;
  /** The last date that `streak` includes. */
  through?: CalendarDate;
  days: Record<CalendarDate, { id: string; won?: boolean }>;
}

export const EMPTY_LOG: DailyLog = { streak: 0, best: 0, days: {} };

/** The latest dates are kept even when they seem over, in case the clock was ahead. */
const DAYS_KEPT = 2;

export function logDay(log: DailyLog, date: CalendarDate, id: string, won?: boolean): DailyLog {
  return { ...log, days: { ...log.days, [date]: { id, won } } };
}

/** Whether this date is in the streak already. Playing it now would count it twice. */
export function hasPassed({ through = "" }: DailyLog, date: CalendarDate): boolean {
  return date <= through;
}

/** Moves the dates that are over everywhere out of `days` and into the streak. */
export function closePastDays(log: DailyLog, now: number): DailyLog {
  const older = Object.keys(log.days).sort().slice(0, -DAYS_KEPT);
  const past = older.filter((date) => isOverEverywhere(date, now));
  return addToStreak(log, past);
}

export function dailyStats(log: DailyLog, now: number): DailyStats {
  const latest = currentDates(now).at(-1) as CalendarDate;
  const settled = Object.keys(log.days).filter(
    (date) => date <= latest && log.days[date]?.won !== undefined,
  );
  const { streak, best, through } = addToStreak(log, settled.sort());
  const missedADay = through && isOverEverywhere(dayAfter(through), now);
  return { streak: missedADay ? 0 : streak, bestStreak: best, through };
}

function addToStreak(log: DailyLog, dates: CalendarDate[]): DailyLog {
  let next = log;
  for (const date of dates) {
    const { [date]: day, ...days } = next.days;
    const before = next.through && dayAfter(next.through) === date ? next.streak : 0;
    const streak = day?.won ? before + 1 : 0;
    next = { streak, best: Math.max(streak, next.best), through: date, days };
  }
  return next;
}
