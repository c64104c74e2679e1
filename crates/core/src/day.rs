//! Days on the player's own calendar.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use nonet_engine::generate::daily_seed;
use time::{Date, Month};

/// The Julian day of 1 January 1970.
const EPOCH: i64 = 2_440_588;

/// The years 1000 to 9999, which `nonet generate --daily` takes.
const DAYS: RangeInclusive<i64> = 2_086_303..=5_373_484;

/// A Julian day number. It displays as `2027-03-09`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(u32);

impl Day {
    pub(crate) fn numbered(number: i64) -> Self {
        Self(number.clamp(*DAYS.start(), *DAYS.end()) as u32)
    }

    /// The day of a time in seconds since 1970, on the clock of the place in question.
    pub fn at(local_time: i64) -> Self {
        Self::numbered(EPOCH + local_time.div_euclid(86_400))
    }

    pub fn number(self) -> u32 {
        self.0
    }

    /// Its start in UTC, in seconds since 1970.
    pub fn unix_time(self) -> i64 {
        (i64::from(self.0) - EPOCH) * 86_400
    }

    #[must_use]
    pub fn plus(self, days: i64) -> Self {
        Self::numbered(i64::from(self.0) + days)
    }

    pub fn of_month(self) -> u8 {
        self.date().day()
    }

    /// From 0 for Monday.
    pub fn of_week(self) -> u8 {
        self.date().weekday().number_days_from_monday()
    }

    #[must_use]
    pub(crate) fn first_of_month(self) -> Self {
        self.plus(1 - i64::from(self.of_month()))
    }

    /// The seed of its puzzles.
    pub(crate) fn seed(self) -> u64 {
        let (year, month, day) = self.date().to_calendar_date();
        daily_seed(year as u32, month as u32, day.into())
    }

    fn date(self) -> Date {
        Date::from_julian_day(self.0 as i32).unwrap_or(Date::MAX)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.date().to_calendar_date();
        write!(f, "{year}-{:02}-{day:02}", month as u8)
    }
}

impl FromStr for Day {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            let date =
                Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
            Some(i64::from(date.to_julian_day())).filter(|number| DAYS.contains(number))
        };
        read().map(Self::numbered).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_reads_back_and_has_its_seed_and_its_place_in_the_week() {
        let day: Day = "2028-02-29".parse().unwrap();
        assert_eq!((day.seed(), day.of_week()), (20_280_229, 1));
        assert_eq!(day.plus(1).to_string(), "2028-03-01");
        assert_eq!(
            [0, 86_399, 86_400].map(|it| Day::at(day.unix_time() + it) == day),
            [true, true, false]
        );
        assert_eq!(
            [0, i64::MAX].map(|it| Day::numbered(it).to_string()),
            ["1000-01-01", "9999-12-31"]
        );
    }

    #[test]
    fn only_real_days_are_read() {
        for text in ["2027-02-29", "2027-13-01", "27-03-09", "2027-03", "today", "2027-03-09-1"] {
            assert_eq!(text.parse::<Day>(), Err(()), "{text}");
        }
    }
}
