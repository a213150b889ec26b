### The home screen, and the two ways on from it that have levels and days to choose from.

home-title = Karst

## The large button, which leads to a game under way, the next level or the very first.

home-continue = Continue
home-next-level = Next level
home-start = Start
home-start-note = Learn { genre-name } by playing it

## Headings and doors.

home-today = Today
home-journeys = Journeys
cave-motto = Count what each number sees
creek-motto = Keep the water in one piece

## The map of a genre's levels.

journey-tally = { $solved } of { $total }
journey-length = { $levels ->
    [one] { $levels } level
   *[other] { $levels } levels
}
journey-cleared = Cleared
journey-chapter = { $number } · { $title }
journey-finale = Finale
# Under a finale that can be played before its turn.
journey-skip = Solve it now to skip to chapter { $next }
journey-skip-to-the-end = Solve it now to open every level
journey-other-versions = Other versions of these levels
# For screen readers, as is the rest of this part.
journey-find-next = Show the next level
journey-lesson = Lesson { $number }
# In these two, $level is journey-level.
journey-other-version = { $level }, another version
journey-finale-level = { $level }. Finale: { $name }
journey-level = { $state ->
    [solved] Level { $chapter }–{ $number }, solved
    [under-way] Level { $chapter }–{ $number }, under way
    [next] Level { $chapter }–{ $number }, up next
    [shortcut] Level { $chapter }–{ $number }, a shortcut past the chapter
    [locked] Level { $chapter }–{ $number }, locked
   *[open] Level { $chapter }–{ $number }
}

## The daily puzzles and their calendar.

daily-title = Daily
daily-quick = Quick
daily-under-way = Under way
daily-solved = Solved
daily-solved-in = Solved { $time }
daily-theme = { genre-name }'s theme: { $name }
daily-longest-streak = { $days ->
    [one] Your longest streak is { $days } day.
   *[other] Your longest streak is { $days } days.
}
daily-note = Any one of a day's three boards keeps the streak, and a missed day can be made up. They are the same for everyone, and all but the quick one get harder through the week.
daily-back-to-today = Back to today
# For screen readers: a board's card, the arrows that turn the month, and a day.
daily-board = { $title } daily: { $note }
daily-earlier = Earlier
daily-later = Later
daily-day = { $state ->
    [solved] { $date }, { $solved } of { $total } solved
    [under-way] { $date }, under way
   *[unplayed] { $date }
}
