const HOUR = 3_600_000;
export const DAY = 86_400_000;

/** How long a room, challenge or duel lasts. */
export const LINK_LIFETIME = 30 * DAY;

/** A calendar date as `YYYY-MM-DD`. Such dates sort as text. */
export type CalendarDate = string;

function utcDate(time: number): CalendarDate {
  return new Date(time).toISOString().slice(0, 10);
}

/** The date in the time zone of the device that runs this. */
export function localDate(moment: Date): CalendarDate {
  return utcDate(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function dayAfter(date: CalendarDate): CalendarDate {
  return utcDate(Date.parse(date) + DAY);
}

/** The two or three dates that are today somewhere: clocks run from UTC−12 to UTC+14. */
export function currentDates(now: number): CalendarDate[] {
  return [...new Set([-12, 0, 14].map((offset) => utcDate(now + offset * HOUR)))];
}

export function isOverEverywhere(date: CalendarDate, now: number): boolean {
  return now >= Date.parse(date) + DAY + 12 * HOUR;
}

/**
 * The streak as of the player's own date. The server does not know their time zone, so it reports a
 * streak until the missed day is over everywhere.
 */
export function streakOn(today: CalendarDate, daily: { streak: number; through?: string }): number {
  return daily.through && dayAfter(daily.through) >= today ? daily.streak : 0;
}
